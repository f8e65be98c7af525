package org.whydoku.plugins.exotic;

import java.util.Arrays;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;

/**
 * Goes through the crossings of three to five rows with three to five columns that might be locked sets. It counts the
 * cheap way, covering each digit by rows alone or by columns alone, and passes on what comes close.
 */
final class Crossings {
    static final int MOST_LINES = 5;

    private static final int FEWEST_LINES = 3;
    /** Covers that mix rows, columns and boxes may save this many houses against the cheap count. */
    private static final int SLACK = 2;

    private static final int MOST_FILLED_IN_COLUMN = 1;

    /** Takes a crossing as masks of rows and columns. */
    interface Visitor {
        /** Returns whether to go on. */
        boolean visit(int rows, int columns);
    }

    private final Board board;
    private final int size;
    private final int[] rows = new int[MOST_LINES];
    private final int[] emptyIn;
    private final int[] digitsIn;
    private final int[] usable;
    private int rowCount;
    private int rowMask;
    private int usableCount;

    /** By number of columns chosen: the digits that lie in more than i of those columns. */
    private final int[][] columnTally = new int[MOST_LINES + 1][MOST_LINES];
    /** By number of columns chosen: the digits that row i has in those columns. */
    private final int[][] rowDigits = new int[MOST_LINES + 1][MOST_LINES];

    private final int[] rowTally = new int[MOST_LINES];
    private long work;

    Crossings(Board board) {
        this.board = board;
        size = board.geometry().size();
        emptyIn = new int[size];
        digitsIn = new int[size];
        usable = new int[size];
    }

    void search(Findings findings, Visitor visitor) {
        for (rowCount = FEWEST_LINES; rowCount <= MOST_LINES; rowCount++) {
            if (!chooseRows(findings, visitor, 0, 0)) {
                return;
            }
        }
    }

    private boolean chooseRows(Findings findings, Visitor visitor, int chosen, int from) {
        if (chosen == rowCount) {
            listColumns();
            work = size;
            return chooseColumns(visitor, 0, 0, 0, 0) && findings.spend(work);
        }
        for (int row = from; row < size; row++) {
            rows[chosen] = row;
            if (!chooseRows(findings, visitor, chosen + 1, row + 1)) {
                return false;
            }
        }
        return true;
    }

    private void listColumns() {
        Geometry geometry = board.geometry();
        rowMask = 0;
        usableCount = 0;
        for (int column = 0; column < size; column++) {
            int digits = 0;
            int empty = 0;
            for (int index = 0; index < rowCount; index++) {
                int candidates = board.candidates(geometry.cell(rows[index], column));
                rowMask |= 1 << rows[index];
                digits |= candidates;
                empty += Integer.signum(candidates);
            }
            digitsIn[column] = digits;
            emptyIn[column] = empty;
            if (empty >= rowCount - MOST_FILLED_IN_COLUMN) {
                usable[usableCount++] = column;
            }
        }
    }

    private boolean chooseColumns(Visitor visitor, int chosen, int from, int columnMask, int cells) {
        if (chosen >= FEWEST_LINES && cheapCount(chosen) <= cells + SLACK) {
            work += 100;
            if (!visitor.visit(rowMask, columnMask)) {
                return false;
            }
        }
        int end = chosen == MOST_LINES ? 0 : usableCount - Math.max(0, FEWEST_LINES - chosen - 1);
        for (int next = from; next < end; next++) {
            int column = usable[next];
            add(chosen, column);
            if (!chooseColumns(visitor, chosen + 1, next + 1, columnMask | 1 << column, cells + emptyIn[column])) {
                return false;
            }
        }
        return true;
    }

    private void add(int chosen, int column) {
        work += 3;
        System.arraycopy(columnTally[chosen], 0, columnTally[chosen + 1], 0, MOST_LINES);
        tally(columnTally[chosen + 1], digitsIn[column]);
        for (int index = 0; index < rowCount; index++) {
            rowDigits[chosen + 1][index] = rowDigits[chosen][index] | board.candidates(rows[index] * size + column);
        }
    }

    /** Sums, over the digits, the lesser of the rows and the columns that hold each. */
    private int cheapCount(int chosen) {
        Arrays.fill(rowTally, 0);
        for (int index = 0; index < rowCount; index++) {
            tally(rowTally, rowDigits[chosen][index]);
        }
        int count = 0;
        for (int index = 0; index < MOST_LINES; index++) {
            count += Digits.count(rowTally[index] & columnTally[chosen][index]);
        }
        return count;
    }

    private static void tally(int[] moreThan, int digits) {
        for (int index = MOST_LINES - 1; index > 0; index--) {
            moreThan[index] |= moreThan[index - 1] & digits;
        }
        moreThan[0] |= digits;
    }
}
