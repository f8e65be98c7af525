package org.whydoku.search;

import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;

/**
 * Finds a second solution without search: two digits change places in one cell, in its peers that hold the other digit,
 * in theirs, and so on. That is a solution unless it reaches a cell that does not allow the change.
 */
final class DigitSwap {
    private static final int SIZE = Geometry.MAX_SIZE;

    // For each digit and row, the cell that holds the digit.
    private final int[] places = new int[(SIZE + 1) * SIZE];
    private final int[] reached = new int[2 * SIZE];

    /** Returns whether some swap that the candidates allow changes a cell of a solution. Its own are not looked at. */
    boolean changes(Geometry geometry, int[] candidates, int[] solution, int cell) {
        int size = geometry.size();
        for (int row = 0; row < size; row++) {
            for (int each = row * size; each < (row + 1) * size; each++) {
                places[solution[each] * SIZE + row] = each;
            }
        }
        for (int digit = 1; digit <= size; digit++) {
            if (digit != solution[cell] && isAllowed(geometry, candidates, solution, cell, digit)) {
                return true;
            }
        }
        return false;
    }

    private boolean isAllowed(Geometry geometry, int[] candidates, int[] solution, int start, int newDigit) {
        int oldDigit = solution[start];
        int allRows = (1 << geometry.size()) - 1;
        int oldRowsLeft = allRows & ~(1 << geometry.row(start));
        int newRowsLeft = allRows;
        reached[0] = start;
        for (int done = 0, count = 1; done < count; done++) {
            int cell = reached[done];
            boolean holdsOld = solution[cell] == oldDigit;
            int taken = holdsOld ? newDigit : oldDigit;
            int rowsLeft = holdsOld ? newRowsLeft : oldRowsLeft;
            for (int rest = rowsLeft; rest != 0; rest &= rest - 1) {
                int other = places[taken * SIZE + Integer.numberOfTrailingZeros(rest)];
                if (geometry.sees(cell, other)) {
                    if (!Digits.has(candidates[other], solution[cell])) {
                        return false;
                    }
                    reached[count++] = other;
                    rowsLeft ^= rest & -rest;
                }
            }
            newRowsLeft = holdsOld ? rowsLeft : newRowsLeft;
            oldRowsLeft = holdsOld ? oldRowsLeft : rowsLeft;
        }
        return true;
    }
}
