package org.whydoku.search.learning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Choices beyond the cells' own, and the fixed nogoods that tie them to those. A full grid settles them all, so they
 * add no solution; but one learned nogood about them can stand for many about cells.
 */
final class FurtherChoices {
    private static final int[] NONE = {};

    /** The fixed nogoods of more than two facts. */
    final List<int[]> nogoods = new ArrayList<>();
    /** The facts that hold from the start. */
    final List<Integer> certain = new ArrayList<>();

    private int count;
    /** For each fact, those that follow from it alone. */
    private int[][] implied = {};

    private int[] impliedCounts = {};
    private int[] open = new int[Long.SIZE];
    private int openLength;

    FurtherChoices(int choicesOfCells) {
        add(choicesOfCells);
    }

    /** Returns the number of all choices, the cells' own included. */
    int count() {
        return count;
    }

    /** Makes new choices, and returns the first. */
    int add(int more) {
        count += more;
        int length = implied.length;
        if (2 * count > length) {
            implied = Arrays.copyOf(implied, Math.max(2 * count, 2 * length));
            impliedCounts = Arrays.copyOf(impliedCounts, implied.length);
            Arrays.fill(implied, length, implied.length, NONE);
        }
        return count - more;
    }

    /** Returns, for each fact, those that follow from it alone. */
    int[][] implications() {
        int[][] exact = new int[2 * count][];
        for (int fact = 0; fact < exact.length; fact++) {
            exact[fact] = impliedCounts[fact] == 0 ? NONE : Arrays.copyOf(implied[fact], impliedCounts[fact]);
        }
        return exact;
    }

    FurtherChoices and(int fact) {
        open = openLength < open.length ? open : Arrays.copyOf(open, 2 * openLength);
        open[openLength++] = fact;
        return this;
    }

    /** Makes a nogood of the facts that {@link #and} has gathered. */
    void forbid() {
        if (openLength == 1) {
            certain.add(Trail.opposite(open[0]));
        } else if (openLength == 2) {
            forbid(open[0], open[1]);
        } else {
            nogoods.add(Arrays.copyOf(open, openLength));
        }
        openLength = 0;
    }

    void forbid(int first, int second) {
        imply(first, Trail.opposite(second));
        imply(second, Trail.opposite(first));
    }

    private void imply(int fact, int consequence) {
        if (impliedCounts[fact] == implied[fact].length) {
            implied[fact] = Arrays.copyOf(implied[fact], Math.max(4, 2 * impliedCounts[fact]));
        }
        implied[fact][impliedCounts[fact]++] = consequence;
    }
}
