package org.whydoku.plugins.text;

import java.util.function.IntPredicate;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;

/** Draws grids in ASCII, with walls around the boxes or the jigsaw's regions. */
final class Grids {
    private final Geometry geometry;
    private final String[] cells;
    private final int size;
    private final int[] widths;
    private final boolean[] walledColumns;
    private final StringBuilder out = new StringBuilder();

    private Grids(Geometry geometry, String[] cells) {
        this.geometry = geometry;
        this.cells = cells;
        size = geometry.size();
        widths = new int[size];
        walledColumns = new boolean[size + 1];
        walledColumns[size] = true;
        for (int cell = 0; cell < cells.length; cell++) {
            int column = geometry.column(cell);
            widths[column] = Math.max(widths[column], Ansi.width(cells[cell]));
            walledColumns[column] |= wallLeftOf(geometry.row(cell), column);
        }
    }

    static String values(Position position) {
        String values = position.valuesText();
        String[] cells = new String[values.length()];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = values.substring(cell, cell + 1);
        }
        return draw(position.geometry(), cells);
    }

    /** A cell that shows none of its candidates gets a dot. */
    static String candidates(Position position, IntPredicate shown) {
        String[] cells = new String[position.geometry().cellCount()];
        for (int cell = 0; cell < cells.length; cell++) {
            StringBuilder digits = new StringBuilder();
            for (int digit : Digits.toArray(position.value(cell) == 0 ? position.candidates(cell) : 0)) {
                digits.append(shown.test(Candidate.of(cell, digit)) ? String.valueOf(Digits.symbol(digit)) : "");
            }
            boolean open = position.value(cell) == 0 && position.candidates(cell) != 0;
            cells[cell] = !open ? content(position, cell) : digits.isEmpty() ? "." : digits.toString();
        }
        return draw(position.geometry(), cells);
    }

    /** Returns the cell's digit, or its candidates, or "!" if it has none. */
    static String content(Position position, int cell) {
        int digits = position.value(cell) == 0 ? position.candidates(cell) : Digits.of(position.value(cell));
        return digits == 0 ? "!" : Digits.text(digits);
    }

    /** Frames a text for each cell. Each line ends in a line break. */
    static String draw(Geometry geometry, String[] cells) {
        Grids grid = new Grids(geometry, cells);
        for (int row = 0; row < grid.size; row++) {
            grid.rule(row);
            grid.row(row);
        }
        grid.rule(grid.size);
        return grid.out.toString();
    }

    private void row(int row) {
        for (int column = 0; column < size; column++) {
            String text = cells[geometry.cell(row, column)];
            if (walledColumns[column]) {
                out.append(wallLeftOf(row, column) ? '|' : ' ').append(' ');
            }
            out.append(text).append(" ".repeat(widths[column] - Ansi.width(text) + 1));
        }
        out.append("|\n");
    }

    private void rule(int row) {
        StringBuilder line = new StringBuilder();
        boolean any = false;
        for (int column = 0; column < size; column++) {
            boolean wall = wallAbove(row, column);
            any |= wall;
            if (walledColumns[column]) {
                line.append(joint(row, column)).append(wall ? '-' : ' ');
            }
            line.append((wall ? "-" : " ").repeat(widths[column] + 1));
        }
        if (any) {
            out.append(line).append(joint(row, size)).append('\n');
        }
    }

    private char joint(int row, int column) {
        boolean across = wallAbove(row, column - 1) || wallAbove(row, column);
        boolean down = wallLeftOf(row - 1, column) || wallLeftOf(row, column);
        return across ? (down ? '+' : '-') : (down ? '|' : ' ');
    }

    private boolean wallAbove(int row, int column) {
        return block(row - 1, column) != block(row, column);
    }

    private boolean wallLeftOf(int row, int column) {
        return block(row, column - 1) != block(row, column);
    }

    /** What lies outside the grid is one block of its own. */
    private int block(int row, int column) {
        boolean inside = Math.min(row, column) >= 0 && Math.max(row, column) < size;
        return inside ? geometry.block(geometry.cell(row, column)) : Integer.MIN_VALUE;
    }
}
