package org.whydoku.plugins.formats.grids;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Input;
import org.whydoku.api.grid.Geometry;
import org.whydoku.plugins.formats.common.Texts;

/**
 * The lines of one grid, whole or broken.
 *
 * @param end how far ahead the first line after the grid and its frame lies
 * @param fault why the rows are no grid, or null
 * @param faultAhead how far ahead the line lies that the fault is about
 */
record Block(
        Shape shape, List<Rows.Row> rows, int end, @Nullable String fault, int faultAhead) {
    int size() {
        return shape.size();
    }

    GridCells cells() {
        List<String> tokens = new ArrayList<>();
        for (Rows.Row row : rows) {
            tokens.addAll(row.cells());
        }
        return new GridCells(tokens, size());
    }

    /** Returns the grid with the boxes that the bars or the gaps between rows show, or else with the usual ones. */
    Geometry geometry(Input input) {
        int height = boxesAcross();
        if (!isBoxHeight(height)) {
            height = rowsInBand();
        }
        return isBoxHeight(height)
                ? input.geometry(
                        Geometry.builder(size()).boxes(height, size() / height).build())
                : input.geometry(size());
    }

    /** Returns how far ahead the row of the last cell lies that a message names, or else the first row. */
    int aheadOfCellIn(String message) {
        for (int at = message.lastIndexOf(" r"); at >= 0; at = message.lastIndexOf(" r", at - 1)) {
            int end = Texts.endOfRun(message, at + 2, "0123456789");
            int row = Texts.number(message.substring(at + 2, end));
            if (row >= 1 && row <= rows.size() && message.startsWith("c", end)) {
                return rows.get(row - 1).ahead();
            }
        }
        return rows.get(0).ahead();
    }

    private boolean isBoxHeight(int height) {
        return height > 1 && height < size() && size() % height == 0;
    }

    private int boxesAcross() {
        String text = rows.get(0).text();
        String row = (shape.framed() ? RowText.framed(text) : text).strip();
        return shape.cut() == Cut.DOUBLE_BARS
                ? Texts.words(row.replace("||", "\n"), "\n").size()
                : Texts.words(row, "|").size() - (shape.cut() == Cut.BARS ? 0 : shape.margin());
    }

    private int rowsInBand() {
        int height = 1;
        while (height < size() && !rows.get(height).afterGap()) {
            height++;
        }
        for (int row = height; row < size(); row++) {
            if (rows.get(row).afterGap() != (row % height == 0)) {
                return 0;
            }
        }
        return height;
    }
}
