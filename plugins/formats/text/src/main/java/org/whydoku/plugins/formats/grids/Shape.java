package org.whydoku.plugins.formats.grids;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.grid.Geometry;

/**
 * One guess at how all rows of a grid are written.
 *
 * @param framed whether only what lies between a line's outer bars counts
 * @param margin how many cells at the left are labels or empty
 * @param loose whether empty cells may follow the last column
 */
record Shape(Cut cut, boolean framed, int size, int margin, boolean loose) {
    private static final int WIDEST_MARGINS = 6;

    /** Returns the shapes of which this line could be a row, the plainest first. */
    static List<Shape> of(String line) {
        List<Shape> shapes = new ArrayList<>();
        List<Shape> withMargins = new ArrayList<>();
        String inside = RowText.framed(line);
        for (Cut cut : Cut.values()) {
            addShapes(cut, false, line, shapes, withMargins);
            if (!inside.isEmpty() && !inside.equals(line.strip())) {
                addShapes(cut, true, inside, shapes, withMargins);
            }
        }
        shapes.addAll(withMargins);
        return shapes;
    }

    /** Returns the cells of the row at this index, however many they are; none if the line is not written so. */
    List<String> cells(String line, int index) {
        List<String> cells = new ArrayList<>();
        for (String written : cut.cells(framed ? RowText.framed(line) : line)) {
            cells.add(Tokens.plain(written));
        }
        while (loose
                && cells.size() > margin + size
                && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        for (int column = 0; column < margin; column++) {
            if (column == cells.size() || !(cells.get(column).isEmpty() || RowText.isLabel(cells.get(column), index))) {
                return List.of();
            }
        }
        return cells.subList(margin, cells.size());
    }

    private static void addShapes(Cut cut, boolean framed, String text, List<Shape> shapes, List<Shape> withMargins) {
        int width = cut.cells(text).size();
        if (width >= Geometry.MIN_SIZE && width <= Geometry.MAX_SIZE && (cut != Cut.TRIMMED_TABS || width == 9)) {
            shapes.add(new Shape(cut, framed, width, 0, false));
        }
        boolean spreadsheet = cut == Cut.TABS || cut == Cut.COMMAS || cut == Cut.SEMICOLONS;
        // Only the common sizes, or a 9x9 grid that lacks a row could pass for an 8x8 one with a margin.
        for (int size : new int[] {9, 16, 25, 12, 6, 4}) {
            int spare = width - size;
            if (spreadsheet && size >= 9 && spare > 0 && spare <= WIDEST_MARGINS) {
                for (int margin = 0; margin <= spare; margin++) {
                    withMargins.add(new Shape(cut, framed, size, margin, true));
                }
            } else if (spare == 1) {
                withMargins.add(new Shape(cut, framed, size, 1, false));
            }
        }
    }
}
