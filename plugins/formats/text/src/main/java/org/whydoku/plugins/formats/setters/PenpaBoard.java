package org.whydoku.plugins.formats.setters;

import java.util.HashSet;
import java.util.Set;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.common.Texts;
import org.whydoku.plugins.formats.documents.Json;
import org.whydoku.plugins.formats.drawn.Paper;

/**
 * Penpa's numbering of points. Its board has two hidden cells on every side; it numbers their centres first, then their
 * lower right corners, their lower edges and their right edges, and then four places within each cell.
 */
final class PenpaBoard {
    private final int width;
    private final int count;
    private final int top;
    private final int left;
    private final int size;

    /** {@code steps} leads from each cell of the grid to the next. */
    PenpaBoard(int columns, int rows, Json steps) {
        width = columns + 4;
        count = width * (rows + 4);
        Set<Integer> cells = new HashSet<>();
        int point = 0;
        for (Json step : steps.items()) {
            point += (int) step.decimal(0);
            cells.add(point);
        }
        top = cells.stream().mapToInt(cell -> cell / width).min().orElse(0);
        left = cells.stream().mapToInt(cell -> cell % width).min().orElse(0);
        size = (int) Math.sqrt(cells.size());
        if (size * size != cells.size()
                || cells.stream().anyMatch(cell -> cell / width >= top + size || cell % width >= left + size)) {
            throw new InvalidPuzzleException("the " + cells.size() + " cells of this Penpa board are no square grid");
        }
    }

    int size() {
        return size;
    }

    /** Returns where a point lies; for a place within a cell, that cell's centre. */
    Point point(String number) {
        int point = Texts.number(number);
        int type = point / count;
        int cell = type < 4 ? point % count : (point - 4 * count) / 4 % count;
        int row = cell / width - top;
        return new Point(
                cell % width - left + (type == 1 || type == 3 ? 1 : 0.5), row + (type == 1 || type == 2 ? 1 : 0.5));
    }

    /** Returns the cell of a point that is its centre or a place within it, or -1. */
    int cell(String number) {
        int type = Texts.number(number) / count;
        return type >= 1 && type <= 3 ? -1 : new Paper(size).cellAt(point(number));
    }
}
