package org.whydoku.api.constraint;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Locale;
import org.whydoku.api.grid.Geometry;

/** How the cells of a {@link Clue} lie. */
public enum Placement {
    /** No cells: a rule of the whole grid. */
    GRID("takes no cells"),
    /** One cell. */
    CELL("needs one cell"),
    /** Two cells, usually neighbours. */
    PAIR("needs two different cells"),
    /** The cells round a corner: four, or fewer at the edge of the grid. */
    CORNER("needs all the cells round one corner"),
    /** Different cells, whose order means nothing. They need not touch. */
    AREA("needs at least one cell, and none twice"),
    /** Two areas of the same size, one after the other, which correspond cell by cell. */
    TWO_AREAS("needs two lists of as many cells"),
    /** Cells in order. It may cross itself, and is a closed loop if it ends in its first cell. */
    LINE("needs at least two cells, and cannot stay in a cell"),
    /** A whole row or column, starting at the end where the clue stands outside the grid. */
    ROW_OR_COLUMN("needs a whole row or column, in order"),
    /** A diagonal from edge to edge, of any length, starting at the end where the clue stands. */
    DIAGONAL("needs a diagonal from edge to edge, in order");

    private final String need;

    Placement(String need) {
        this.need = need;
    }

    /** Returns the name used in JSON, such as {@code row-or-column}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns what is wrong with cells that do not {@link #fits fit}, as in "needs one cell". */
    public String need() {
        return need;
    }

    /** Returns whether cells, which are on the grid, lie this way. */
    public boolean fits(Geometry grid, int[] cells) {
        return switch (this) {
            case GRID -> cells.length == 0;
            case CELL -> cells.length == 1;
            case PAIR -> cells.length == 2 && areDifferent(cells);
            case CORNER -> cells.length > 0 && areDifferent(cells) && areRoundACorner(grid, cells);
            case AREA -> cells.length > 0 && areDifferent(cells);
            case TWO_AREAS -> cells.length > 0 && cells.length % 2 == 0;
            case LINE -> cells.length > 1 && keepsMoving(cells);
            case ROW_OR_COLUMN -> cells.length == grid.size() && crosses(grid, cells, false);
            case DIAGONAL -> cells.length == 1 ? isCornerCell(grid, cells[0]) : crosses(grid, cells, true);
        };
    }

    private static boolean areDifferent(int[] cells) {
        int[] sorted = cells.clone();
        Arrays.sort(sorted);
        return keepsMoving(sorted);
    }

    private static boolean keepsMoving(int[] cells) {
        for (int index = 1; index < cells.length; index++) {
            if (cells[index] == cells[index - 1]) {
                return false;
            }
        }
        return true;
    }

    private static boolean areRoundACorner(Geometry grid, int[] cells) {
        IntSummaryStatistics rows = Arrays.stream(cells).map(grid::row).summaryStatistics();
        IntSummaryStatistics columns = Arrays.stream(cells).map(grid::column).summaryStatistics();
        int height = rows.getMax() - rows.getMin() + 1;
        int width = columns.getMax() - columns.getMin() + 1;
        return cells.length == height * width
                && meetAtALine(grid, rows.getMin(), height)
                && meetAtALine(grid, columns.getMin(), width);
    }

    /** Two rows or columns have a line between them, and only an outer one has a line to itself. */
    private static boolean meetAtALine(Geometry grid, int first, int count) {
        return count == 2 || (count == 1 && first % (grid.size() - 1) == 0);
    }

    private static boolean isCornerCell(Geometry grid, int cell) {
        return grid.row(cell) % (grid.size() - 1) == 0 && grid.column(cell) % (grid.size() - 1) == 0;
    }

    private static boolean crosses(Geometry grid, int[] cells, boolean diagonally) {
        if (cells.length < 2) {
            return false;
        }
        int down = grid.row(cells[1]) - grid.row(cells[0]);
        int across = grid.column(cells[1]) - grid.column(cells[0]);
        boolean straight = down * down + across * across == (diagonally ? 2 : 1);
        for (int index = -1; straight && index <= cells.length; index++) {
            int row = grid.row(cells[0]) + index * down;
            int column = grid.column(cells[0]) + index * across;
            boolean onGrid = Math.min(row, column) >= 0 && Math.max(row, column) < grid.size();
            boolean inside = index >= 0 && index < cells.length;
            straight = inside ? (onGrid && cells[index] == grid.cell(row, column)) : !onGrid;
        }
        return straight;
    }
}
