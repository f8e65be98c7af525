package org.whydoku.plugins.formats.grids;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.format.Output;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.common.Layouts;

/**
 * Draws cells in columns, with lines between the boxes.
 *
 * @param corners the left end, the joint and the right end of the top rule, the middle ones and the bottom one
 * @param gap what stands between two cells, and between a cell and a bar
 */
record Frame(String corners, String gap) {
    static final Frame PLAIN = new Frame("+++++++++", " ");
    static final Frame HODOKU = new Frame("...:+:'''", " ");
    static final Frame SIMPLE_SUDOKU = new Frame("*-*|+|*-*", "");

    /** Returns each character as a cell. */
    static List<String> cells(String symbols) {
        List<String> cells = new ArrayList<>();
        for (int at = 0; at < symbols.length(); at++) {
            cells.add(symbols.substring(at, at + 1));
        }
        return cells;
    }

    /** Returns the rows without a frame, each on a line. */
    static String rows(List<String> cells, int size, String before, String between, String after) {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < size; row++) {
            text.append(before).append(String.join(between, cells.subList(row * size, (row + 1) * size)));
            text.append(after).append('\n');
        }
        return text.toString();
    }

    /** Returns the layout of a jigsaw as a grid to put below its cells, and warns of a shape that is not drawn. */
    static String layout(Geometry geometry, Output output) {
        if (!geometry.hasRegions()) {
            if (geometry.boxHeight() == 0 && Geometry.of(geometry.size()).boxHeight() > 0) {
                output.warn("a grid does not show that it has no boxes; read it back with --boxes none");
            }
            return "";
        }
        String labels = Layouts.labels(geometry, output);
        if (!Layouts.isLayout(labels, geometry.size())) {
            throw new InvalidPuzzleException("the regions are too scattered to be told from digits; write it as json");
        }
        return "\n" + rows(cells(labels), geometry.size(), "", "", "");
    }

    String draw(List<String> cells, Geometry geometry) {
        int size = geometry.size();
        int[] widths = new int[size];
        for (int cell = 0; cell < cells.size(); cell++) {
            widths[cell % size] = Math.max(widths[cell % size], cells.get(cell).length());
        }
        boolean narrow = String.join("", cells).length() == cells.size();
        int boxHeight = geometry.boxHeight() == 0 ? size : geometry.boxHeight();
        int boxWidth = geometry.boxHeight() == 0 ? size : geometry.boxWidth();
        StringBuilder text = new StringBuilder();
        String line = "";
        for (int row = 0; row < size; row++) {
            StringBuilder next = new StringBuilder("|");
            for (int column = 0; column < size; column++) {
                String cell = cells.get(row * size + column);
                next.append(gap).append(cell).append(" ".repeat(widths[column] - cell.length()));
                next.append((column + 1) % boxWidth == 0 ? gap + "|" : narrow ? "" : gap);
            }
            line = next.toString();
            if (row % boxHeight == 0) {
                text.append(rule(line, row == 0 ? 0 : 3));
            }
            text.append(line).append('\n');
        }
        return text.append(rule(line, 6)).toString();
    }

    private String rule(String row, int firstCorner) {
        StringBuilder rule = new StringBuilder();
        for (int at = 0; at < row.length(); at++) {
            int place = at == 0 ? 0 : at == row.length() - 1 ? 2 : 1;
            rule.append(row.charAt(at) == '|' ? corners.charAt(firstCorner + place) : '-');
        }
        return rule.append('\n').toString();
    }
}
