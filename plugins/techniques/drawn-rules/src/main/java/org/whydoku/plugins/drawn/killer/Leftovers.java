package org.whydoku.plugins.drawn.killer;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.plugins.drawn.rules.Conclude;
import org.whydoku.toolkit.Bits;

/** Two families of as many houses hold the same digits, and so do the cells that only one of them has. */
final class Leftovers {
    private final Board board;
    private final int[] first;
    private final int[] second;
    private final int[] onlyInFirst;
    private final int[] onlyInSecond;

    /** No two houses of one family share a cell. */
    Leftovers(Board board, int[] first, int[] second) {
        this.board = board;
        this.first = first;
        this.second = second;
        onlyInFirst = onlyIn(first, second);
        onlyInSecond = onlyIn(second, first);
    }

    int size() {
        return onlyInFirst.length;
    }

    /** Reports what follows for either side, and returns whether to go on. */
    boolean report(Findings findings) {
        return findings.spend(20L * size())
                && report(first, onlyInFirst, second, onlyInSecond, findings)
                && report(second, onlyInSecond, first, onlyInFirst, findings);
    }

    /** One side gets no more of a digit once it has as many as the other side has room for. */
    private boolean report(int[] houses, int[] cells, int[] otherHouses, int[] otherCells, Findings findings) {
        StepBuilder step = findings.step().complexity(size());
        int digits = 0;
        boolean lacking = true;
        for (int digit : Bits.digits(Digits.all(board.geometry().size()))) {
            int[] room = Arrays.stream(otherCells)
                    .filter(cell -> board.has(cell, digit))
                    .toArray();
            int[] targets = Arrays.stream(cells)
                    .filter(cell -> board.has(cell, digit))
                    .map(cell -> Candidate.of(cell, digit))
                    .toArray();
            if (targets.length > 0 && placed(cells, digit) == placed(otherCells, digit) + room.length) {
                int[] truths = Arrays.stream(otherHouses)
                        .map(house -> Truth.ofHouse(house, digit))
                        .toArray();
                IntStream links = IntStream.concat(
                        Arrays.stream(houses).map(house -> Truth.ofHouse(house, digit)),
                        Arrays.stream(room).map(Truth::ofCell));
                Conclude.without(step, targets, Proof.cover(truths, links.toArray()));
                digits |= Digits.of(digit);
                lacking &= placed(cells, digit) == 0;
            }
        }
        Arrays.stream(houses).forEach(house -> step.markHouse("houses", house));
        Arrays.stream(otherHouses).forEach(house -> step.markHouse("others", house));
        Conclude.mark(Conclude.mark(step, "side", cells), "other-side", otherCells);
        return step.digits("digits", digits)
                .variant(lacking ? "lacking" : "counted")
                .report();
    }

    private long placed(int[] cells, int digit) {
        return Arrays.stream(cells).filter(cell -> board.value(cell) == digit).count();
    }

    private int[] onlyIn(int[] houses, int[] others) {
        Geometry geometry = board.geometry();
        return Arrays.stream(houses)
                .flatMap(house -> Arrays.stream(geometry.house(house).cells()))
                .filter(cell -> Arrays.stream(others).allMatch(other -> geometry.indexIn(other, cell) < 0))
                .sorted()
                .toArray();
    }
}
