package org.whydoku.plugins.formats.grids;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Input;
import org.whydoku.plugins.formats.common.Alphabet;
import org.whydoku.plugins.formats.common.Texts;

/** Finds the grid that starts at a line, by trying each shape that its first row could have on the rows below. */
final class GridFinder {
    private static final int FURTHEST_FIRST_ROW = 12;
    private static final int MOST_ROWS_COUNTED = 100;

    private final Input input;
    private final int start;

    private GridFinder(Input input, int start) {
        this.input = input;
        this.start = start;
    }

    /** Returns the grid that starts this far ahead, even if it is broken, or null if that line starts none. */
    static @Nullable Block find(Input input, int ahead) throws IOException {
        GridFinder finder = new GridFinder(input, ahead);
        int first = finder.nextCells(ahead);
        if (first < 0 || finder.isUnusedStretch() || finder.isHeader(first)) {
            return null;
        }
        Block whole = finder.whole(first);
        if (whole != null) {
            return whole;
        }
        Block broken = BrokenGrids.find(input, ahead, finder.shapesNear(first));
        return broken == null || finder.leadsUpToGrid(broken) ? null : broken;
    }

    /** Returns the grid that starts this far ahead if it is whole, or null. */
    static @Nullable Block findWhole(Input input, int ahead) throws IOException {
        GridFinder finder = new GridFinder(input, ahead);
        int first = finder.nextCells(ahead);
        return first < 0 ? null : finder.whole(first);
    }

    /** Returns the first line after a row, and after the rule below it if there is one. */
    static int endAfter(Input input, Rows.Row last) throws IOException {
        int next = last.ahead() + 1;
        String line = input.ready(next) ? Texts.line(input, next) : "";
        boolean mayBeRow = Texts.count(line, "-_*") == last.cells().size() && line.indexOf('+') < 0;
        return RowText.isDrawn(line) && !mayBeRow ? next + 1 : next;
    }

    /** Returns how far ahead the next line lies that is neither empty nor part of a frame, or -1. */
    private int nextCells(int from) throws IOException {
        for (int ahead = from; ahead < from + FURTHEST_FIRST_ROW; ahead++) {
            String line = input.peek(ahead);
            if (line == null || !RowText.mayBelongToGrid(line)) {
                return -1;
            }
            if (!RowText.isDrawn(line) && (line.indexOf('\t') >= 0 || !line.isBlank())) {
                return ahead;
            }
        }
        return -1;
    }

    /** A spreadsheet may save any number of rows that hold nothing but separators. */
    private boolean isUnusedStretch() throws IOException {
        int ahead = start;
        while (ahead < start + 9 && Texts.consistsOf(Texts.line(input, ahead), ",;\"")) {
            ahead++;
        }
        return ahead == start + 9;
    }

    private List<Shape> shapesOf(int ahead) throws IOException {
        return Shape.of(RowText.bare(String.valueOf(input.peek(ahead))));
    }

    /** Any one row may be the broken one, so the shapes of three are tried. */
    private List<Shape> shapesNear(int first) throws IOException {
        List<Shape> shapes = new ArrayList<>();
        for (int ahead = first, rows = 0; ahead >= 0 && rows < 3; rows++) {
            shapes.addAll(shapesOf(ahead));
            ahead = input.ready(ahead + 1) ? nextCells(ahead + 1) : -1;
        }
        return shapes;
    }

    private @Nullable Block whole(int first) throws IOException {
        Block found = null;
        for (Shape shape : shapesOf(first)) {
            Rows rows = new Rows(input, shape, start);
            if ((found == null || shape.cut() == found.shape().cut()) && isWhole(rows)) {
                List<Rows.Row> grid = rows.first(shape.size());
                int end = endAfter(input, grid.get(grid.size() - 1));
                if (found != null) {
                    return new Block(
                            shape,
                            grid,
                            end,
                            "empty columns on both sides leave open where the grid starts;"
                                    + " save only the grid's columns, or put 0 in its empty cells",
                            grid.get(0).ahead());
                }
                found = new Block(shape, grid, end, null, 0);
                if (!shape.loose()) {
                    break;
                }
            }
        }
        return found;
    }

    private boolean isWhole(Rows rows) throws IOException {
        int size = rows.shape().size();
        int plausible = 0;
        boolean used = false;
        for (int index = 0; index < size; index++) {
            Rows.Row row = rows.get(index);
            if (row == null || !rows.fits(row)) {
                return false;
            }
            plausible += row.plausible() ? 1 : 0;
            used |= !row.isUnused() || row.text().indexOf('|') >= 0;
        }
        List<Rows.Row> grid = rows.first(size);
        return used
                && 3 * plausible > 2 * size
                && !isList(grid, size)
                && (rows.shape().cut() != Cut.TRIMMED_TABS || lostOnlyLastTabs(grid))
                && endsCleanly(rows, grid);
    }

    /** Returns whether these are one-line puzzles of a small size, which a row of a large grid is as long as. */
    static boolean isList(List<Rows.Row> grid, int size) {
        String symbols = (size == 16 ? "1234" : "12345") + Alphabet.BLANKS;
        for (Rows.Row row : grid) {
            String text = row.text().strip();
            // A list may have a bad line.
            if ((size != 16 && size != 25) || Texts.count(text, symbols) < text.length() - 1) {
                return false;
            }
        }
        return true;
    }

    /** Rows can be filled up only where their starts are seen to be intact, and no other row kept its end. */
    private static boolean lostOnlyLastTabs(List<Rows.Row> grid) {
        boolean indented = false;
        boolean tabAtEnd = false;
        boolean shortRow = false;
        for (Rows.Row row : grid) {
            indented |= row.text().startsWith("\t");
            tabAtEnd |= row.text().endsWith("\t");
            shortRow |= row.ahead() != grid.get(8).ahead() && Texts.count(row.text(), "\t") < 8;
        }
        String first = grid.get(0).text();
        return indented && !(tabAtEnd && shortRow) && (first.startsWith("\t") || Texts.count(first, "\t") == 8);
    }

    /** Returns whether what follows the last row shows that it is the last. */
    private static boolean endsCleanly(Rows rows, List<Rows.Row> grid) throws IOException {
        int size = grid.size();
        Rows.Row next = rows.get(size);
        if (next == null
                || next.afterGap()
                || !rows.fits(next)
                || (next.isUnused() && !grid.get(0).isUnused())) {
            return true;
        }
        for (Rows.Row row : grid.subList(1, size)) {
            if (row.afterGap() || grid.get(0).isUnused()) {
                return false;
            }
        }
        int count = size;
        for (; next != null && !next.afterGap() && count < MOST_ROWS_COUNTED; next = rows.get(count)) {
            count++;
        }
        return count % size == 0 || count == MOST_ROWS_COUNTED;
    }

    /** Returns whether the line names the columns of a whole grid below it, or is the empty head of a table. */
    private boolean isHeader(int first) throws IOException {
        String line = RowText.bare(Texts.line(input, first));
        boolean labels =
                RowText.areLabels(Texts.words(line, " \t|,;\"")) || RowText.areLabels(Cut.CHARACTERS.cells(line));
        if (!labels && !(Texts.consistsOf(line, "| ") && RowText.isDrawn(Texts.line(input, first + 1)))) {
            return false;
        }
        Block below = findWhole(input, first + 1);
        if (below == null) {
            return false;
        }
        Rows.Row after = new Rows(input, below.shape(), first + 1).get(below.size());
        return after == null || after.afterGap();
    }

    /** Returns whether a broken grid is only a title, or unused rows of a spreadsheet, above a whole one. */
    private boolean leadsUpToGrid(Block broken) throws IOException {
        Rows.Row first = broken.rows().get(0);
        if (first.cells().size() != broken.size()) {
            return findWhole(input, first.ahead() + 1) != null;
        }
        Rows rows = new Rows(input, broken.shape(), start);
        for (int index = 0; index < broken.size(); index++) {
            Rows.Row above = rows.get(index);
            Rows.Row last = rows.get(index + broken.size());
            if (above == null || last == null || !above.isUnused()) {
                return false;
            }
            if (!last.isUnused() && findWhole(input, above.ahead() + 1) != null) {
                return true;
            }
        }
        return false;
    }
}
