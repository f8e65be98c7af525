package org.whydoku.plugins.serating.patterns;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.plugins.serating.grid.Grid;
import org.whydoku.plugins.serating.grid.IntList;
import org.whydoku.plugins.serating.grid.Meter;
import org.whydoku.plugins.serating.grid.Move;
import org.whydoku.plugins.serating.grid.Shape;

/** Bivalue universal graves: grids in which, but for some extras, every truth has two candidates or none. */
public final class Graves {
    private static final int LARGEST_SET = 6;

    private final Grid grid;
    private final Shape shape;
    private final Grid grave;
    private final Unions unions;
    private final IntList extras = new IntList();

    public Graves(Grid grid, Meter meter) {
        this.grid = grid;
        shape = grid.shape;
        grave = new Grid(shape);
        unions = new Unions(grid, meter);
    }

    public @Nullable Move find(int value) {
        // A peer outside a cell's houses could forbid the swap.
        if (shape.hasLeaps() || !findExtras() || !isGraveWithoutExtras()) {
            return null;
        }
        int[] cells =
                Arrays.stream(extras.toArray()).map(shape::cell).distinct().toArray();
        int digits = Arrays.stream(cells).map(this::extrasOf).reduce(0, (all, more) -> all | more);
        if (cells.length == 1) {
            return move(1, value, grid.candidatesOf(cells[0], ~digits));
        }
        Move move = Integer.bitCount(digits) == 1
                ? move(2, value + 1, grid.seeing(Integer.numberOfTrailingZeros(digits), cells))
                : null;
        int[] houses = Extras.housesOfAll(shape, cells);
        if (move == null && cells.length == 2 && houses.length > 0) {
            move = lockedDigit(cells, houses[0], value + 1);
        }
        for (int count = 2; count <= LARGEST_SET && Integer.bitCount(digits) > 1; count++) {
            for (int index = 0; move == null && index < houses.length; index++) {
                move = nakedSet(cells, digits, houses[index], count, value + count);
            }
        }
        return move;
    }

    private boolean findExtras() {
        int crowdedDigits = 0;
        for (int truth = shape.cellCount; truth < shape.truthCount; truth++) {
            crowdedDigits |= grid.count(truth) >= 3 ? 1 << shape.truthDigit(truth) : 0;
        }
        extras.clear();
        for (int truth = shape.cellCount; truth < shape.truthCount; truth++) {
            int before = extras.size();
            for (int rest = grid.count(truth) >= 3 ? grid.masks[truth] : 0; rest != 0; rest &= rest - 1) {
                int candidate = shape.firstMember(truth, rest);
                if (grid.count(shape.cell(candidate)) >= 3) {
                    extras.add(candidate);
                }
            }
            if (extras.size() > before + 1 && Integer.bitCount(crowdedDigits) > 1) {
                extras.truncate(before);
            }
        }
        extras.sortDistinct();
        return extras.size() > 0;
    }

    private boolean isGraveWithoutExtras() {
        grave.copy(grid);
        for (int index = 0; index < extras.size(); index++) {
            grave.remove(extras.get(index));
        }
        for (int truth = 0; truth < shape.truthCount; truth++) {
            if (grid.masks[truth] != 0 && grave.count(truth) != 2 && (shape.isCell(truth) || grave.masks[truth] != 0)) {
                return false;
            }
        }
        return true;
    }

    private int extrasOf(int cell) {
        return grid.masks[cell] & ~grave.masks[cell];
    }

    private @Nullable Move lockedDigit(int[] cells, int house, int value) {
        int shared = grave.masks[cells[0]] & grave.masks[cells[1]];
        if (Integer.bitCount(shared) != 1) {
            return null;
        }
        int digit = Integer.numberOfTrailingZeros(shared);
        int[] removals = Arrays.stream(cells)
                .map(cell -> shape.firstMember(cell, grave.masks[cell] & ~shared))
                .toArray();
        return Move.removing("BUG type 4", value, removals, step -> {
            markPattern(step).variant("4").markHouse("set", house).digits("set", shared);
            int truth = shape.toApiTruth(shape.houseTruth(house, digit));
            for (int index = 0; index < 2; index++) {
                Claim other = Claim.forced(shape.toApiCandidate(shape.candidate(cells[1 - index], digit)), truth);
                step.markCandidates("set", cells[index], shared);
                step.claim(Claim.fails(shape.toApiCandidate(removals[index]), thenGrave(other)));
            }
        });
    }

    private @Nullable Move nakedSet(int[] cells, int extraDigits, int house, int count, int value) {
        int places = Extras.places(shape, house, cells);
        unions.ofCellsWith(house, places, extraDigits);
        for (unions.start(count); unions.next(); ) {
            int[] others = Cover.cellsAt(shape, house, unions.members() & ~places);
            int digits = unions.union();
            int[] removals = Extras.candidatesAt(grid, house, ~(unions.members() | places), digits);
            if (others.length < count && Cover.union(grid, others) == digits && removals.length > 0) {
                return Move.removing("BUG type 3", value, removals, step -> {
                    markPattern(step).variant("3").markHouse("set", house).digits("set", digits);
                    Arrays.stream(others)
                            .forEach(cell -> step.markCell("set", cell).markCandidates("set", cell, digits));
                    Proof overfull = Proof.cases(
                            Arrays.stream(others).map(shape::toApiTruth).toArray());
                    step.claim(Claim.fails(toApi(removals), thenGrave(Claim.fails(toApi(extras.toArray()), overfull))));
                });
            }
        }
        return null;
    }

    /** Returns a move each of whose removals, if it were true, would leave no extra. */
    private @Nullable Move move(int type, int value, int[] removals) {
        if (removals.length == 0) {
            return null;
        }
        return Move.removing("BUG type " + type, value, removals, step -> {
            markPattern(step).variant(Integer.toString(type)).claim(Claim.fails(toApi(removals), graveProof()));
        });
    }

    private StepBuilder markPattern(StepBuilder step) {
        for (int cell = 0; cell < shape.cellCount; cell++) {
            Extras.mark(step, cell, extrasOf(cell));
        }
        return step;
    }

    private Proof thenGrave(Claim removingExtras) {
        return Proof.chain(List.of(removingExtras, Claim.contradiction(graveProof())));
    }

    private Proof graveProof() {
        int[] cells = IntStream.range(0, shape.cellCount)
                .filter(cell -> grave.masks[cell] != 0)
                .toArray();
        return Proof.swapPairs(
                cells, Arrays.stream(cells).map(cell -> grave.masks[cell]).toArray());
    }

    private int[] toApi(int[] candidates) {
        return Arrays.stream(candidates).map(shape::toApiCandidate).toArray();
    }
}
