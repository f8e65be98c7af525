package org.whydoku.plugins.formats.grids;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Input;

/** Tells rows that were meant as a grid from prose, and says what is wrong with them. */
final class BrokenGrids {
    private BrokenGrids() {}

    /** Returns the broken grid in the shape that fits most rows, or null if none is convincing. */
    static @Nullable Block find(Input input, int start, List<Shape> shapes) throws IOException {
        List<Rows.Row> best = List.of();
        Shape bestShape = null;
        int mostFitting = 0;
        for (Shape shape : shapes) {
            List<Rows.Row> rows = extent(new Rows(input, shape, start));
            List<Rows.Row> fitting = new ArrayList<>();
            for (Rows.Row row : rows) {
                if (row.plausible() && row.cells().size() == shape.size()) {
                    fitting.add(row);
                }
            }
            if (shape.cut() != Cut.TRIMMED_TABS && fitting.size() > mostFitting && convince(fitting, shape.size())) {
                best = rows;
                bestShape = shape;
                mostFitting = fitting.size();
            }
        }
        return bestShape == null ? null : describe(input, bestShape, best);
    }

    static String wrongRow(int index, int cells, int size) {
        return "row " + (index + 1) + " of the grid has " + cells + " cells instead of " + size;
    }

    static String wrongHeight(int rows, int size) {
        return "the grid has " + rows + (rows == 1 ? " row" : " rows") + " of " + size + " cells, but needs " + size
                + " rows";
    }

    /** Returns the rows up to the gap or the end that lies nearest to where the grid should end. */
    private static List<Rows.Row> extent(Rows rows) throws IOException {
        int size = rows.shape().size();
        List<Rows.Row> run = rows.first(4 * size);
        int count = run.size();
        for (int index = run.size() - 1; index > 0; index--) {
            if (run.get(index).afterGap() && Math.abs(index - size) < Math.abs(count - size)) {
                count = index;
            }
        }
        return run.subList(0, count);
    }

    private static boolean convince(List<Rows.Row> rows, int size) {
        int blanks = 0;
        int digits = 0;
        boolean dotted = false;
        for (Rows.Row row : rows) {
            dotted |= row.text().contains("..") || row.text().contains(". .");
            for (String token : row.cells()) {
                blanks += Tokens.isBlank(token) ? 1 : 0;
                digits += Tokens.isBlank(token) ? 0 : 1;
            }
        }
        if (digits == 0 || GridFinder.isList(rows, size)) {
            return false;
        }
        if (size == 9) {
            return rows.size() >= (dotted ? 1 : blanks > 0 ? 2 : 3);
        }
        return size > 9 ? rows.size() >= (dotted ? 3 : size / 2) : blanks > 0 && rows.size() >= size - 1;
    }

    private static Block describe(Input input, Shape shape, List<Rows.Row> rows) throws IOException {
        int size = shape.size();
        int end = GridFinder.endAfter(input, rows.get(rows.size() - 1));
        for (int index = 0; index < rows.size(); index++) {
            Rows.Row row = rows.get(index);
            if (row.cells().size() != size) {
                String fault = wrongRow(index, row.cells().size(), size);
                boolean lostEnds = shape.cut().keepsEmptyCells() && row.cells().size() < size;
                String remedy = lostEnds ? "; if empty cells were trimmed away, put 0 in them" : "";
                return new Block(shape, rows, end, fault + remedy, row.ahead());
            }
        }
        String fault = rows.size() == size
                ? "too many of the grid's symbols are not those of a " + size + "x" + size + " grid"
                : wrongHeight(rows.size(), size);
        if (rows.size() > size && rows.get(0).isUnused()) {
            fault += "; remove the empty rows that are not part of it";
        }
        return new Block(shape, rows, end, fault, rows.get(0).ahead());
    }
}
