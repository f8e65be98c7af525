package org.whydoku.plugins.formats.lists;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Digits;
import org.whydoku.plugins.formats.common.Alphabet;
import org.whydoku.plugins.formats.common.Texts;

/** A whole grid on one line, with something between its cells or its rows. */
final class SpreadCells {
    private static final String GAPS = " \t,;|/\"'[]";

    private SpreadCells() {}

    /** Returns the cells of such a line, or null if it is none. */
    static @Nullable Field find(String line) {
        if (line.length() < 81
                || line.length() > Field.LONGEST_RECORD
                || !Texts.consistsOf(line, Alphabet.SMALL_CELLS + GAPS)) {
            return null;
        }
        if (line.length() == 81 && Texts.consistsOf(line, "123456789 ") && line.contains("  ") && fitsRows(line)) {
            return new Field(line.replace(' ', '.'), 9, 0, line.length());
        }
        for (char separator : new char[] {',', ';', '\t'}) {
            List<String> pieces = Texts.pieces(line, separator);
            if (pieces.size() == 81 && pieces.contains("")) {
                return ofTokens(pieces, line);
            }
        }
        List<String> words = Texts.words(line, GAPS);
        String joined = String.join("", words);
        if (joined.length() == 81 && words.size() > 1 && Texts.count(joined, "123456789") > 0 && even(words)) {
            return new Field(joined, 9, 0, line.length());
        }
        return words.size() > 60 ? ofTokens(words, line) : null;
    }

    private static @Nullable Field ofTokens(List<String> tokens, String line) {
        int size = Field.sizeFor(tokens.size());
        StringBuilder cells = new StringBuilder();
        for (String token : tokens) {
            int number = Texts.number(token);
            if (number >= 0 && number <= Math.max(size, 9)) {
                cells.append(Digits.symbol(number));
            } else if (token.length() <= 1) {
                cells.append('.');
            } else {
                return null;
            }
        }
        return new Field(cells.toString(), size * size == tokens.size() ? size : 0, 0, line.length());
    }

    private static boolean even(List<String> words) {
        for (String word : words) {
            if (word.length() != words.get(0).length()) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether no digit repeats within nine characters of a row, as they would in other text. */
    private static boolean fitsRows(String line) {
        for (int cell = 0; cell < line.length(); cell++) {
            if (line.charAt(cell) != ' ' && line.indexOf(line.charAt(cell), cell - cell % 9) < cell) {
                return false;
            }
        }
        return Texts.count(line, "123456789") >= 17;
    }
}
