package org.whydoku.plugins.formats.setters;

import java.util.List;
import org.whydoku.api.format.Input;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.common.Texts;
import org.whydoku.plugins.formats.common.Unsupported;
import org.whydoku.plugins.formats.documents.Json;

/** The rows of cell objects in which f-puzzles and SudokuPad hold digits and marks. */
final class CellGrid {
    private CellGrid() {}

    /** Returns the cells in reading order. */
    static List<Json> cells(List<List<Json>> rows) {
        for (int row = 0; row < rows.size(); row++) {
            if (rows.get(row).size() != rows.size()) {
                throw new InvalidPuzzleException("row " + (row + 1) + " of the grid has "
                        + rows.get(row).size() + " cells instead of " + rows.size());
            }
        }
        return rows.stream().flatMap(List::stream).toList();
    }

    /** Returns a cell's digit, or 0 if it has none. */
    static int digit(Json value, int cell, int size) {
        if (value.isSet() && (value.number() < 0 || value.number() > size)) {
            throw new InvalidPuzzleException("unknown symbol " + Texts.quoted(value.text()) + " in r"
                    + (cell / size + 1) + "c" + (cell % size + 1) + "; the digits go from 1 to " + size);
        }
        return Math.max(0, value.number());
    }

    /** Returns the digits of a cell's marks, or all digits if it has none. */
    static int digits(Json marks, int cell, int size) {
        int digits = 0;
        for (Json mark : marks.items()) {
            int digit = digit(mark, cell, size);
            digits |= digit == 0 ? 0 : Digits.of(digit);
        }
        return digits == 0 ? Digits.all(size) : digits;
    }

    /** Reads a solution that is an array, a list with commas or a string of symbols; 0 for what is no digit. */
    static int[] solution(Json solution) {
        return solution.isArray()
                ? solution.items().stream().mapToInt(Json::number).toArray()
                : solution(solution.text());
    }

    static int[] solution(String text) {
        return text.contains(",")
                ? Texts.pieces(text, ',').stream().mapToInt(Texts::number).toArray()
                : text.strip()
                        .chars()
                        .map(symbol -> Character.digit(symbol, 26))
                        .toArray();
    }

    static void warnOfCorners(List<Json> cells, String key, Input input) {
        if (cells.stream().anyMatch(cell -> cell.get(key).isSet())) {
            Unsupported.cornerMarks(input);
        }
    }
}
