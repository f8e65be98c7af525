package org.whydoku.engine.trace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Truth;

/**
 * The filled cells that leave a single no alternative, as few as one would point at on paper.
 *
 * @param blocks the most helpful first
 * @param otherwise the alternatives that no filled cell rules out, as packed candidates
 */
public record Blockers(List<Block> blocks, IntList otherwise) {
    /**
     * A filled cell, and the cells that it keeps its digit out of.
     *
     * @param house where it meets the first of them; -1 if a variant's rule keeps them apart
     */
    public record Block(int cell, IntList blocked, int house) {}

    /** Finds the blockers of a candidate that is the last of a truth. {@code values} gives each cell's digit, or 0. */
    public static Blockers of(int single, int truth, Geometry geometry, IntUnaryOperator values) {
        return Truth.isCell(truth)
                ? ofCell(single, geometry, values)
                : ofHouse(single, Truth.house(truth), geometry, values);
    }

    private static Blockers ofHouse(int single, int house, Geometry geometry, IntUnaryOperator values) {
        int digit = Candidate.digit(single);
        IntList open = IntArrayList.newListWith(geometry.house(house).cells())
                .select(cell -> cell != Candidate.cell(single) && values.applyAsInt(cell) == 0);
        int[] holders = IntStream.range(0, geometry.cellCount())
                .filter(cell -> values.applyAsInt(cell) == digit)
                .toArray();
        List<Block> blocks = new ArrayList<>();
        while (true) {
            Block best = null;
            for (int holder : holders) {
                IntList blocked = open.select(cell -> geometry.sees(holder, cell));
                if (blocked.size() > (best == null ? 0 : best.blocked().size())) {
                    best = new Block(holder, blocked, geometry.commonHouse(holder, blocked.getFirst()));
                }
            }
            if (best == null) {
                IntArrayList otherwise = new IntArrayList();
                open.each(cell -> otherwise.add(Candidate.of(cell, digit)));
                return new Blockers(blocks, otherwise);
            }
            blocks.add(best);
            open = open.reject(best.blocked()::contains);
        }
    }

    /** Takes the digits house by house, from the fullest, as one counts them off. */
    private static Blockers ofCell(int single, Geometry geometry, IntUnaryOperator values) {
        int cell = Candidate.cell(single);
        List<Integer> houses =
                new ArrayList<>(Arrays.stream(geometry.housesOf(cell)).boxed().toList());
        houses.sort(Comparator.comparingInt(house -> emptyCells(house, geometry, values)));
        houses.add(-1);
        int open = Digits.all(geometry.size()) & ~Digits.of(Candidate.digit(single));
        List<Block> blocks = new ArrayList<>();
        for (int house : houses) {
            for (int peer :
                    house < 0 ? geometry.peers(cell) : geometry.house(house).cells()) {
                int digit = values.applyAsInt(peer);
                if (digit != 0 && Digits.has(open, digit)) {
                    blocks.add(new Block(peer, IntArrayList.newListWith(cell), house));
                    open &= ~Digits.of(digit);
                }
            }
        }
        int[] otherwise = Arrays.stream(Digits.toArray(open))
                .map(digit -> Candidate.of(cell, digit))
                .toArray();
        return new Blockers(blocks, IntArrayList.newListWith(otherwise));
    }

    /** Counts the empty cells of a house. */
    public static int emptyCells(int house, Geometry geometry, IntUnaryOperator values) {
        return (int) Arrays.stream(geometry.house(house).cells())
                .filter(cell -> values.applyAsInt(cell) == 0)
                .count();
    }
}
