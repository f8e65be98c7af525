package org.whydoku.search.rules;

import java.util.Arrays;

/** Cells that all see each other, with the sets of digits that they may hold together. */
public final class Combinations {
    private static final int MAX_COUNT = 40;

    private final int[] cells;
    private int[] sets = new int[MAX_COUNT + 1];
    private int count;

    Combinations(Total cage, int size) {
        cells = cage.cells();
        collect(0, size, cells.length, cage.sum());
        sets = Arrays.copyOf(sets, count);
    }

    public int[] cells() {
        return cells;
    }

    public int[] sets() {
        return sets;
    }

    /** Returns whether there are few enough sets to have listed them all. */
    boolean isComplete() {
        return count <= MAX_COUNT;
    }

    private void collect(int chosen, int highest, int missing, int sum) {
        int least = missing * (missing + 1) / 2;
        if (count > MAX_COUNT || missing > highest || sum < least || sum > missing * (highest + 1) - least) {
            return;
        }
        if (missing == 0) {
            sets[count++] = chosen;
        } else {
            collect(chosen | (1 << (highest - 1)), highest - 1, missing - 1, sum - highest);
            collect(chosen, highest - 1, missing, sum);
        }
    }
}
