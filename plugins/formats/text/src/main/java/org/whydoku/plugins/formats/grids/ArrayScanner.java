package org.whydoku.plugins.formats.grids;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Input;
import org.whydoku.api.grid.Geometry;
import org.whydoku.plugins.formats.common.Texts;

/** Reads one array of rows, or of all cells, in the brackets and quotes of any common language. */
final class ArrayScanner {
    private static final String OPENERS = "[{(";
    private static final String CLOSERS = "]})";
    private static final String DELIMITERS = " \t,;\"'#" + OPENERS + CLOSERS;
    private static final int MOST_OPENERS_TRIED = 12;
    private static final int MOST_LINES = 750;
    private static final int MOST_CELLS = 750;

    private final Input input;
    private final List<List<String>> rows = new ArrayList<>();
    private final List<String> loose = new ArrayList<>();
    private int cells;
    private int depth = 1;
    private int ahead;
    private int column;

    private ArrayScanner(Input input, int column) {
        this.input = input;
        this.column = column;
    }

    /** Returns the first array from this column of the current line on that seems meant as a grid, or null. */
    static @Nullable ArrayScanner find(Input input, int from) throws IOException {
        String line = Objects.requireNonNullElse(input.peek(0), "");
        for (int at = from, tried = 0; at < line.length() && tried < MOST_OPENERS_TRIED; at++) {
            if (OPENERS.indexOf(line.charAt(at)) >= 0) {
                tried++;
                ArrayScanner scanner = new ArrayScanner(input, at + 1);
                if (scanner.scan() && scanner.isGrid()) {
                    return scanner;
                }
            }
        }
        return null;
    }

    List<List<String>> rows() {
        return rows;
    }

    boolean isClosed() {
        return depth == 0;
    }

    /** Returns how far ahead the line lies on which the array ends. */
    int ahead() {
        return ahead;
    }

    int column() {
        return column;
    }

    /** Returns false if it meets what no grid holds. */
    private boolean scan() throws IOException {
        for (; ahead < MOST_LINES; ahead++, column = 0) {
            String line = input.peek(ahead);
            if (line == null) {
                return true;
            }
            while (column < line.length()) {
                if (!scanToken(line) || cells > MOST_CELLS || rows.size() > MOST_CELLS) {
                    return false;
                }
                if (depth == 0) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean scanToken(String line) {
        char each = line.charAt(column);
        if (each == '#' || line.startsWith("//", column)) {
            column = line.length();
            return true;
        }
        int start = column++;
        if (OPENERS.indexOf(each) >= 0) {
            if (line.startsWith("]{", column) || line.startsWith("] {", column)) {
                // The brackets of "new int[] {".
                column++;
                return true;
            }
            rows.add(new ArrayList<>());
            return ++depth <= 2;
        }
        if (CLOSERS.indexOf(each) >= 0) {
            depth--;
            return true;
        }
        if (each == '"' || each == '\'') {
            column = line.indexOf(each, column) + 1;
            return column > 0 && add(line.substring(start + 1, column - 1));
        }
        if (DELIMITERS.indexOf(each) >= 0) {
            return true;
        }
        while (column < line.length() && DELIMITERS.indexOf(line.charAt(column)) < 0) {
            column++;
        }
        String word = line.substring(start, column);
        boolean namesRow = word.equals("new")
                || (Texts.isLetter(each) && column < line.length() && OPENERS.indexOf(line.charAt(column)) >= 0);
        return namesRow || (Tokens.plain(word).length() <= 2 && add(word));
    }

    private boolean add(String cell) {
        cells++;
        return cell.length() <= 2 * Geometry.MAX_SIZE && (depth == 1 ? loose : rows.get(rows.size() - 1)).add(cell);
    }

    private boolean isGrid() {
        if (!loose.isEmpty() && (!rows.isEmpty() || !fromLoose())) {
            return false;
        }
        int plausible = 0;
        for (int index = 0; index < rows.size(); index++) {
            List<String> row = rows.get(index);
            if (row.size() == 1) {
                row = Frame.cells(row.get(0));
                rows.set(index, row);
            }
            row.replaceAll(Tokens::plain);
            plausible += row.size() >= Geometry.MIN_SIZE && Tokens.areRow(row, Math.max(9, row.size())) ? 1 : 0;
        }
        return plausible >= 3 && 2 * plausible > rows.size();
    }

    /** Makes rows of an array without inner brackets: each string is one, or else they are all cut from the cells. */
    private boolean fromLoose() {
        if (loose.size() <= Geometry.MAX_SIZE && loose.get(0).length() >= Geometry.MIN_SIZE) {
            int width = loose.get(0).length();
            for (String row : loose) {
                rows.add(new ArrayList<>(List.of(row)));
            }
            // Sixteen characters may as well be a whole small puzzle.
            return width != 16 || loose.size() == 16;
        }
        int size = (int) Math.round(Math.sqrt(loose.size()));
        // A row of a large grid has as many cells as a small grid.
        if (size < 6 || Math.abs(size * size - loose.size()) > 3) {
            return false;
        }
        for (int from = 0; from < loose.size(); from += size) {
            rows.add(new ArrayList<>(loose.subList(from, Math.min(loose.size(), from + size))));
        }
        return true;
    }
}
