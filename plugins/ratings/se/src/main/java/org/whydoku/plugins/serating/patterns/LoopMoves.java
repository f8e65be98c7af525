package org.whydoku.plugins.serating.patterns;

import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.plugins.serating.grid.Grid;
import org.whydoku.plugins.serating.grid.IntList;
import org.whydoku.plugins.serating.grid.Meter;
import org.whydoku.plugins.serating.grid.Move;
import org.whydoku.plugins.serating.grid.Shape;

/** Works out the four types of step on each unique loop, and keeps the one that the scale takes. */
final class LoopMoves {
    private static final int LARGEST_SET = 7;
    private static final int TYPES = 5;

    private final Grid grid;
    private final Shape shape;
    private final Unions unions;
    private @Nullable Move best;
    private int bestRank;

    private int[] loop = {};
    private int pair;
    private int[] guarded = {};
    private int extras;

    LoopMoves(Grid grid, Meter meter) {
        this.grid = grid;
        shape = grid.shape;
        unions = new Unions(grid, meter);
    }

    void forget() {
        best = null;
        bestRank = Integer.MAX_VALUE;
    }

    @Nullable
    Move best() {
        return best;
    }

    void consider(int[] cells, int digits) {
        loop = cells;
        pair = digits;
        IntList withExtras = new IntList();
        for (int cell : loop) {
            if (grid.masks[cell] != pair) {
                withExtras.add(cell);
            }
        }
        guarded = withExtras.toArray();
        extras = Cover.union(grid, guarded) & ~pair;
        if (guarded.length == 1) {
            offer(1, 0, "1", grid.candidatesOf(guarded[0], pair), step -> {});
        } else if (Integer.bitCount(extras) == 1) {
            offer(2, 0, "2", grid.seeing(Integer.numberOfTrailingZeros(extras), guarded), step -> {});
        }
        if (guarded.length == 2) {
            int[] houses = Extras.housesOfAll(shape, guarded);
            for (int count = 2; count <= LARGEST_SET && Integer.bitCount(extras) >= 2; count++) {
                for (int house : houses) {
                    nakedSets(house, count);
                    hiddenSets(house, count);
                }
            }
            lockedDigit(houses, Integer.lowestOneBit(pair));
            lockedDigit(houses, Integer.highestOneBit(pair));
        }
    }

    private void nakedSets(int house, int count) {
        if (grid.emptyCells[house] < 2 * count) {
            return;
        }
        int inBoth = grid.masks[guarded[0]] & grid.masks[guarded[1]] & extras;
        int places = Extras.places(shape, house, guarded);
        unions.ofCellsWith(house, places, extras);
        for (unions.start(count); unions.next(); ) {
            int[] others = Cover.cellsAt(shape, house, unions.members() & ~places);
            int digits = unions.union();
            if (others.length < count && (inBoth | Cover.union(grid, others)) == digits) {
                int[] removals = Extras.candidatesAt(grid, house, ~(unions.members() | places), digits);
                offer(3, count - 1, "3-naked", removals, step -> {
                    Arrays.stream(others).forEach(cell -> step.cellTruth("set", cell));
                    step.markHouse("set", house).digits("set", digits);
                });
            }
        }
    }

    private void hiddenSets(int house, int count) {
        if (grid.emptyCells[house] <= 2 * count) {
            return;
        }
        int places = Extras.places(shape, house, guarded);
        unions.ofDigitsWithout(house, extras, Integer.highestOneBit(places));
        for (unions.start(count); unions.next(); ) {
            int digits = unions.members();
            if ((digits & pair) == pair) {
                int[] removals = Extras.candidatesAt(grid, house, unions.union() & ~places, ~digits);
                offer(3, count - 2, "3-hidden", removals, step -> citeDigits(step, house, digits));
            }
        }
    }

    private void lockedDigit(int[] houses, int digit) {
        for (int house : houses) {
            if (Integer.bitCount(grid.places(house, Integer.numberOfTrailingZeros(digit))) == 2) {
                int[] removals = Extras.candidatesAt(grid, house, Extras.places(shape, house, guarded), pair & ~digit);
                offer(4, 0, "4", removals, step -> citeDigits(step, house, digit));
            }
        }
    }

    private static void citeDigits(StepBuilder step, int house, int digits) {
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            step.houseTruth("set", house, Integer.numberOfTrailingZeros(rest) + 1);
        }
    }

    private void offer(int type, int added, String variant, int[] removals, Consumer<StepBuilder> set) {
        int value = (loop.length >= 10 ? 50 : 43 + loop.length / 2) + added;
        // The reference adds tenths in floating point, and these two sums come out a little low.
        boolean roundsLow = loop.length == 6 && (value == 47 || value == 49);
        int rank = value * TYPES + (roundsLow ? 0 : type);
        if (removals.length == 0 || rank >= bestRank) {
            return;
        }
        int[] cells = loop;
        int digits = pair;
        String name = (cells.length == 4 ? "Unique Rectangle" : "Unique Loop " + cells.length) + " type " + type;
        bestRank = rank;
        best = Move.removing(name, value, removals, step -> {
            Arrays.stream(cells).sorted().forEach(cell -> step.deadlyCell("pattern", cell, digits));
            Arrays.stream(cells).sorted().forEach(cell -> Extras.mark(step, cell, grid.masks[cell] & ~digits));
            set.accept(step.variant(variant));
        });
    }
}
