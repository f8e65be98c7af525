package org.whydoku.plugins.serating.patterns;

import org.jspecify.annotations.Nullable;
import org.whydoku.plugins.serating.grid.Grid;
import org.whydoku.plugins.serating.grid.Meter;
import org.whydoku.plugins.serating.grid.Move;
import org.whydoku.plugins.serating.grid.Shape;

/** Naked sets, hidden sets and fish: n truths whose masks have n bits between them. */
public final class Sets {
    private static final String[] SET_NAMES = {"", "", "Pair", "Triplet", "Quad"};
    private static final String[] FISH_NAMES = {"", "", "X-Wing", "Swordfish", "Jellyfish"};

    private final Grid grid;
    private final Shape shape;
    private final Unions unions;

    public Sets(Grid grid, Meter meter) {
        this.grid = grid;
        shape = grid.shape;
        unions = new Unions(grid, meter);
    }

    public @Nullable Move naked(int count, int value) {
        for (int house : shape.scanOrder) {
            if (grid.emptyCells[house] < 2 * count) {
                continue;
            }
            unions.ofCells(house);
            for (unions.start(count); unions.next(); ) {
                if (reachesBeyond(shape.houseTruth(house, 0), 1)) {
                    return Cover.nakedSet(grid, house, unions.members())
                            .removing(grid, "Naked " + SET_NAMES[count], "naked-set", value);
                }
            }
        }
        return null;
    }

    public @Nullable Move hidden(int count, int value) {
        for (int house : shape.scanOrder) {
            if (grid.emptyCells[house] <= 2 * count) {
                continue;
            }
            unions.ofTruths(shape.houseTruth(house, 0), 1);
            for (unions.start(count); unions.next(); ) {
                if (Cover.union(grid, Cover.cellsAt(shape, house, unions.union())) != unions.members()) {
                    return Cover.hiddenSet(grid, house, unions.members())
                            .removing(grid, "Hidden " + SET_NAMES[count], "hidden-set", value);
                }
            }
        }
        return null;
    }

    public @Nullable Move directHidden(int count, int value) {
        for (int house : shape.scanOrder) {
            if (grid.emptyCells[house] <= count) {
                continue;
            }
            unions.ofTruths(shape.houseTruth(house, 0), 1);
            for (unions.start(count); unions.next(); ) {
                for (int digit = 0; digit < shape.size; digit++) {
                    int places = grid.places(house, digit);
                    int left = places & ~unions.union();
                    if (left != places && Integer.bitCount(left) == 1) {
                        String name = "Direct Hidden " + SET_NAMES[count];
                        return Cover.hiddenSet(grid, house, unions.members())
                                .placing(shape, name, "direct-hidden-set", value, shape.houseTruth(house, digit), left);
                    }
                }
            }
        }
        return null;
    }

    public @Nullable Move fish(int count, int value) {
        Move move = fish(shape.size, count, value);
        return move != null ? move : fish(0, count, value);
    }

    private @Nullable Move fish(int firstBase, int count, int value) {
        int bestLines = Integer.MAX_VALUE;
        int bestDigit = -1;
        for (int digit = 0; digit < shape.size; digit++) {
            unions.ofTruths(shape.houseTruth(firstBase, digit), shape.size);
            for (unions.start(count); unions.next() && unions.members() < bestLines; ) {
                if (reachesBeyond(shape.houseTruth(shape.size - firstBase, digit), shape.size)) {
                    bestLines = unions.members();
                    bestDigit = digit;
                }
            }
        }
        return bestDigit < 0
                ? null
                : Cover.fish(grid, firstBase, bestLines, bestDigit).removing(grid, FISH_NAMES[count], "fish", value);
    }

    /** Returns whether the links of the current set, which are spaced evenly, have a candidate outside it. */
    private boolean reachesBeyond(int firstLink, int stride) {
        int reached = 0;
        for (int rest = unions.union(); rest != 0; rest &= rest - 1) {
            reached |= grid.masks[firstLink + stride * Integer.numberOfTrailingZeros(rest)];
        }
        return reached != unions.members();
    }
}
