package org.whydoku.plugins.formats.grids;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Input;
import org.whydoku.plugins.formats.common.Texts;

/** The rows that lie ahead if a grid has a certain shape. They are looked at only as they are asked for. */
final class Rows {
    private static final int LONGEST_GAP = 4;
    private static final int FURTHEST_AHEAD = 400;

    /**
     * One line of cells.
     *
     * @param plausible whether the cells are symbols of the grid, as opposed to being just as many
     * @param afterBlank whether an empty line lies between this row and the one before
     * @param afterRule whether a rule does
     */
    record Row(int ahead, String text, List<String> cells, boolean plausible, boolean afterBlank, boolean afterRule) {
        boolean afterGap() {
            return afterBlank || afterRule;
        }

        /** Returns whether nothing at all stands in the row, as in one of a spreadsheet that was never used. */
        boolean isUnused() {
            return String.join("", cells).isEmpty();
        }
    }

    private final Input input;
    private final Shape shape;
    private final int start;
    private final List<Row> rows = new ArrayList<>();
    private int next;
    private boolean ended;

    Rows(Input input, Shape shape, int start) {
        this.input = input;
        this.shape = shape;
        this.start = start;
        next = start;
    }

    Shape shape() {
        return shape;
    }

    /** Returns a row by its index, or null if the rows end before it. */
    @Nullable
    Row get(int index) throws IOException {
        while (index >= rows.size() && !ended) {
            ended = !addRow();
        }
        return index < rows.size() ? rows.get(index) : null;
    }

    /** Returns as many rows as there are, up to this number. */
    List<Row> first(int count) throws IOException {
        get(count - 1);
        return List.copyOf(rows.subList(0, Math.min(count, rows.size())));
    }

    boolean fits(@Nullable Row row) {
        return row != null && row.cells().size() == shape.size();
    }

    private boolean addRow() throws IOException {
        int blanks = 0;
        int rules = 0;
        // Past a whole grid, no line is worth waiting for.
        for (; next < FURTHEST_AHEAD && (rows.size() < shape.size() || input.ready(next)); next++) {
            String line = input.peek(next);
            if (line == null || !RowText.mayBelongToGrid(line) || blanks + rules > LONGEST_GAP) {
                return false;
            }
            String text = RowText.bare(line);
            List<String> cells = shape.cells(text, rows.size());
            boolean fits = cells.size() == shape.size();
            if (line.isBlank() && !fits) {
                blanks++;
            } else if (RowText.isDrawn(line) ? !(fits && isRowOfBlanks(cells)) : !fits && isSpacer(line)) {
                // The bottom of one frame and the top of the next.
                if (RowText.isDrawn(line) && ++rules > 1 && !rows.isEmpty()) {
                    return false;
                }
            } else {
                boolean plausible = Tokens.areRow(cells, shape.size());
                boolean near = cells.size() >= 3 && Math.abs(cells.size() - shape.size()) <= 3;
                boolean withinGrid = !rows.isEmpty() && rows.size() < shape.size();
                return (plausible ? near : fits && withinGrid)
                        && rows.add(new Row(next++, text, cells, plausible, blanks > 0, rules > 0));
            }
        }
        return false;
    }

    private static boolean isSpacer(String line) {
        return Texts.consistsOf(line, "| ");
    }

    /** A line of dashes is a row if the rows that have digits use the dash for an empty cell. */
    private boolean isRowOfBlanks(List<String> cells) throws IOException {
        String marker = cells.get(0);
        if (marker.length() != 1 || Collections.frequency(cells, marker) != cells.size()) {
            return false;
        }
        for (int ahead = start; ahead < start + 2 * shape.size(); ahead++) {
            String line = Texts.line(input, ahead);
            if (!line.isEmpty() && !RowText.isDrawn(line)) {
                List<String> other = shape.cut().cells(RowText.bare(line));
                if (other.contains(marker) || other.contains(".")) {
                    return other.contains(marker);
                }
            }
        }
        return false;
    }
}
