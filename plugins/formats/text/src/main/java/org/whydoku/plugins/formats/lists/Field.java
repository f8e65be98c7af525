package org.whydoku.plugins.formats.lists;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.common.Alphabet;
import org.whydoku.plugins.formats.common.Layouts;
import org.whydoku.plugins.formats.common.Texts;

/**
 * The part of a line that holds a puzzle's cells, or that seems meant to.
 *
 * @param cells one character for each cell; twice as many if a layout or a solution is joined to them
 * @param size the side of the grid, or 0 if the number of cells fits none
 * @param start where the field starts in its line
 * @param end where it ends
 */
record Field(String cells, int size, int start, int end) {
    static final String SEPARATORS = " \t,;:#\"'|=&?/()[]<>`";

    /** No record is longer, so no longer line needs to be taken apart. */
    static final int LONGEST_RECORD = 20_000;

    private static final int CLASSIC_CELLS = 81;
    private static final int SHORTEST_NEAR_MISS = 20;

    /** Finds the first puzzle on a line that is no comment, or else what is left of one, or null. */
    static @Nullable Field find(String line) {
        if (isPlain(line)) {
            return new Field(line.substring(0, CLASSIC_CELLS), 9, 0, CLASSIC_CELLS);
        }
        if (line.length() < 16 || Texts.isComment(line.stripLeading())) {
            return null;
        }
        Field spread = SpreadCells.find(line);
        return spread != null ? spread : firstIn(line);
    }

    /** Returns whether the line starts with 81 digits and dots, as nearly all lines of long lists do. */
    static boolean isPlain(String line) {
        if (line.length() < CLASSIC_CELLS
                || (line.length() > CLASSIC_CELLS && SEPARATORS.indexOf(line.charAt(CLASSIC_CELLS)) < 0)) {
            return false;
        }
        for (int at = 0; at < CLASSIC_CELLS; at++) {
            char each = line.charAt(at);
            if (each < '.' || each > '9' || each == '/') {
                return false;
            }
        }
        return true;
    }

    /** Returns the field for a text that holds nothing else. */
    static Field of(String cells) {
        return new Field(cells, sizeFor(cells.length()), 0, cells.length());
    }

    /** Returns the side of the grid with this many cells, or half as many, or 0. */
    static int sizeFor(int length) {
        int size = (int) Math.sqrt(length);
        if (size * size != length) {
            size = (int) Math.sqrt(length / 2.0);
            size = 2 * size * size == length ? size : 0;
        }
        return size >= Geometry.MIN_SIZE && size <= Geometry.MAX_SIZE ? size : 0;
    }

    /** Returns whether a spreadsheet has turned these cells into a number such as 8.0006E+80. */
    static boolean isRounded(String text) {
        int exponent = Math.max(text.indexOf("E+"), text.indexOf("e+"));
        return exponent > 0
                && Texts.number(text.substring(exponent + 2)) >= 15
                && Texts.consistsOf(text.substring(0, exponent), "0123456789.,");
    }

    /** Returns the error for a field whose cells fit no grid. */
    InvalidPuzzleException fault() {
        if (isRounded(cells)) {
            return new InvalidPuzzleException("a spreadsheet has rounded the puzzle to the number " + cells
                    + ", and its digits are lost; import the original again with that column as text");
        }
        int count = cells.length();
        int nearest = count < 30 ? 4 : count < 40 ? 6 : count < 130 ? 9 : count < 200 ? 12 : count < 440 ? 16 : 25;
        String needed = count > 680 && count < 800
                ? "a Sukaku has 729 characters"
                : "a " + nearest + "x" + nearest + " puzzle has " + nearest * nearest;
        boolean zerosLost = nearest == 9 && count < CLASSIC_CELLS && Texts.consistsOf(cells, "0123456789");
        return new InvalidPuzzleException("found " + count + " cells, but " + needed
                + (zerosLost && cells.charAt(0) != '0' ? "; zeros at the start may have been lost" : ""));
    }

    private static @Nullable Field firstIn(String line) {
        Field small = null;
        Field broken = null;
        for (int start = 0, end = 0; start < line.length() && line.charAt(start) != '#'; ) {
            for (end = start; end < line.length() && SEPARATORS.indexOf(line.charAt(end)) < 0; ) {
                end++;
            }
            Field field = new Field(line.substring(start, end), sizeFor(end - start), start, end);
            if (isRounded(field.cells)) {
                return new Field(field.cells, 0, start, end);
            }
            if (field.size >= 9 && field.looksLikeCells()) {
                // A broken puzzle must not be passed over for the solution beside it.
                return broken != null && broken.cells.length() > field.cells.length() / 2 ? broken.mended(line) : field;
            }
            if (field.size > 0 && field.isSmallPuzzle()) {
                small = small == null ? field : small;
            } else if (broken == null && field.isNearMiss(small)) {
                broken = field;
            }
            start = end == start ? end + 1 : end;
        }
        return broken != null ? broken.mended(line) : small;
    }

    /** Takes in separators that stand in the place of a cell, so that the message can name the symbol. */
    private Field mended(String line) {
        int from = start;
        int to = end;
        while (from > 0 && !Character.isWhitespace(line.charAt(from - 1))) {
            from--;
        }
        while (to < line.length() && !Character.isWhitespace(line.charAt(to))) {
            to++;
        }
        if (to - from == CLASSIC_CELLS) {
            return new Field(line.substring(from, to), 9, from, to);
        }
        String whole = line.strip();
        return whole.length() == CLASSIC_CELLS && 10 * Texts.count(whole, Alphabet.SMALL_CELLS) > 9 * CLASSIC_CELLS
                ? new Field(whole, 9, 0, line.length())
                : new Field(cells, 0, start, end);
    }

    private boolean isSmallPuzzle() {
        String symbols = "123456789".substring(0, Math.min(size, 9)) + Alphabet.BLANKS;
        int count = size * size;
        if (cells.length() > count) {
            return Texts.consistsOf(cells.substring(0, count), symbols)
                    && Layouts.isLayout(cells.substring(count), size);
        }
        // One stray symbol at the start of a line is still a puzzle, whose error names the cell.
        return Texts.count(cells, symbols) >= count - (start == 0 ? 1 : 0) && looksLikeCells();
    }

    private boolean isNearMiss(@Nullable Field small) {
        boolean dotted = cells.contains("..") && Texts.count(cells, "123456789") > 1;
        if (small != null && !dotted) {
            return false;
        }
        boolean hasDigit = Texts.count(cells, "123456789") > 0 || cells.length() > CLASSIC_CELLS;
        return cells.length() >= (dotted && (start == 0 || small != null) ? 12 : SHORTEST_NEAR_MISS)
                && cells.length() < LONGEST_RECORD
                && hasDigit
                && looksLikeCells();
    }

    private boolean looksLikeCells() {
        int length = cells.length();
        if (Texts.count(cells, "*-_xX+~") == length || (cells.contains("---") && Texts.consistsOf(cells, ".-+*"))) {
            return false;
        }
        if (10 * Texts.count(cells, Alphabet.SMALL_CELLS) >= 9 * length) {
            return true;
        }
        int symbols = 0;
        for (int at = 0; at < length; at++) {
            char each = cells.charAt(at);
            symbols += Texts.isLetter(each) || Alphabet.SMALL_CELLS.indexOf(each) >= 0 ? 1 : 0;
        }
        boolean oneCase = cells.equals(cells.toUpperCase(Locale.ROOT)) || cells.equals(cells.toLowerCase(Locale.ROOT));
        boolean gaps = 5 * Texts.count(cells, ".0") >= length;
        return length >= 70 && 20 * symbols >= 19 * length && (gaps || (size > 0 && oneCase));
    }
}
