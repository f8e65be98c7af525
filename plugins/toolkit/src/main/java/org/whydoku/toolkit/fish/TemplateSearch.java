package org.whydoku.toolkit.fish;

import java.util.Arrays;
import org.whydoku.api.grid.Geometry;

/**
 * Looks for a template: a way to put one digit in every row that still needs it, with no two of them seeing each other.
 * Places are given as one mask of columns for each row.
 */
public final class TemplateSearch {
    /** How a search ended. */
    public enum Outcome {
        FOUND,
        IMPOSSIBLE,
        GAVE_UP
    }

    private final Geometry geometry;
    private final int[][] places;
    private final int[] template;
    private final int[] seen;
    private int choicesLeft;
    private int choices;
    private int rowsUsed;

    /** Makes a search for one geometry. */
    public TemplateSearch(Geometry geometry) {
        this.geometry = geometry;
        places = new int[geometry.size() + 1][geometry.size()];
        template = new int[geometry.size()];
        seen = new int[geometry.size()];
    }

    /** Returns the set of rows that have a place. */
    public static int rowsOf(int[] columns) {
        int rows = 0;
        for (int row = 0; row < columns.length; row++) {
            rows |= columns[row] == 0 ? 0 : 1 << row;
        }
        return rows;
    }

    /** Forgets the places that the templates found so far have used. */
    public void forget() {
        Arrays.fill(seen, 0);
    }

    /** Returns the columns that the templates found since {@link #forget} use in a row. */
    public int seen(int row) {
        return seen[row];
    }

    /** Looks for a template of these rows. It prefers places that are not yet {@link #seen}. */
    public Outcome any(int[] columns, int rows, int maxChoices) {
        System.arraycopy(columns, 0, places[0], 0, columns.length);
        return start(rows, maxChoices);
    }

    /** Looks for a template of these rows that uses the cell. */
    public Outcome through(int cell, int[] columns, int rows, int maxChoices) {
        for (int row = 0; row < columns.length; row++) {
            places[0][row] = columns[row] & ~geometry.peersIn(row, cell);
        }
        return start(rows, maxChoices);
    }

    /** Returns the rows that the latest search needed. If it was impossible, these rows alone have no template. */
    public int rowsUsed() {
        return rowsUsed;
    }

    /** Returns how many places the latest search tried. */
    public int choices() {
        return choices;
    }

    private Outcome start(int rows, int maxChoices) {
        choicesLeft = maxChoices;
        rowsUsed = 0;
        boolean found = extend(0, rows);
        choices = maxChoices - choicesLeft;
        if (!found) {
            return choicesLeft < 0 ? Outcome.GAVE_UP : Outcome.IMPOSSIBLE;
        }
        for (int rest = rows; rest != 0; rest &= rest - 1) {
            int row = Integer.numberOfTrailingZeros(rest);
            seen[row] |= template[row];
        }
        return Outcome.FOUND;
    }

    private boolean extend(int depth, int rows) {
        if (rows == 0) {
            return true;
        }
        int[] open = places[depth];
        int row = tightest(open, rows);
        int others = rows & ~(1 << row);
        rowsUsed |= 1 << row;
        for (int untried = open[row]; untried != 0 && --choicesLeft >= 0; untried &= ~template[row]) {
            int fresh = untried & ~seen[row];
            template[row] = Integer.lowestOneBit(fresh != 0 ? fresh : untried);
            int cell = geometry.cell(row, Integer.numberOfTrailingZeros(template[row]));
            for (int rest = others; rest != 0; rest &= rest - 1) {
                int other = Integer.numberOfTrailingZeros(rest);
                places[depth + 1][other] = open[other] & ~geometry.peersIn(other, cell);
            }
            if (extend(depth + 1, others)) {
                return true;
            }
        }
        return false;
    }

    private static int tightest(int[] open, int rows) {
        int best = Integer.numberOfTrailingZeros(rows);
        for (int rest = rows & (rows - 1); rest != 0; rest &= rest - 1) {
            int row = Integer.numberOfTrailingZeros(rest);
            if (Integer.bitCount(open[row]) < Integer.bitCount(open[best])) {
                best = row;
            }
        }
        return best;
    }
}
