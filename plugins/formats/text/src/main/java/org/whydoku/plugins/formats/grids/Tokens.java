package org.whydoku.plugins.formats.grids;

import java.util.List;
import java.util.Locale;
import org.whydoku.plugins.formats.common.Alphabet;
import org.whydoku.plugins.formats.common.Texts;

/** What may stand in one cell of a grid. */
public final class Tokens {
    /** What posters put around candidates. */
    static final String MARKS = "*#@^%&$'\"+-=~/\\()[]{}<>,:`";

    private static final List<String> NOTHING =
            List.of("none", "null", "nil", "nan", "na", "n/a", "undefined", "?", "-1");

    private Tokens() {}

    /** Undoes how programs and spreadsheets spell a cell: quotes, a decimal point, a leading zero, a word for nothing. */
    public static String plain(String written) {
        if (written.length() == 1) {
            return written.equals("?") ? "" : written;
        }
        String token = written;
        if (token.length() >= 2 && "\"'`".indexOf(token.charAt(0)) >= 0 && token.endsWith(token.substring(0, 1))) {
            token = token.substring(1, token.length() - 1).strip();
        }
        token = Texts.withoutZeroFraction(token);
        if (token.length() == 2 && token.charAt(0) == '0' && Texts.isDigit(token.charAt(1))) {
            return token.substring(1);
        }
        return token.equals("..") || token.equals("&nbsp;") || NOTHING.contains(token.toLowerCase(Locale.ROOT))
                ? ""
                : token;
    }

    static boolean isBlank(String token) {
        return token.isEmpty() || (token.length() == 1 && Alphabet.BLANKS.contains(token));
    }

    /** Returns whether the cells are a row of a grid of this size, but for one slip. */
    static boolean areRow(List<String> tokens, int size) {
        int written = 0;
        String slip = null;
        for (String token : tokens) {
            written += token.isEmpty() ? 0 : 1;
            if (!isCell(token, size)) {
                if (slip != null) {
                    return false;
                }
                slip = token;
            }
        }
        // A word with little else is a title in a spreadsheet.
        return slip == null || slip.length() <= 2 || (size >= 9 && written > 3);
    }

    /** Returns whether the cell is written as a number of a large grid, or at least meant to be. */
    static boolean isNumber(String token) {
        return token.length() <= 2 && Texts.number(token) >= 0;
    }

    static boolean isCell(String token, int size) {
        if (isBlank(token) || (size > 9 && isNumber(token))) {
            return true;
        }
        if (token.length() == 1) {
            char symbol = token.charAt(0);
            boolean typedForZero = size == 9 && (symbol == 'O' || symbol == 'o');
            return typedForZero || isSymbol(size > 9 ? Character.toUpperCase(symbol) : symbol, size);
        }
        int digits = 0;
        int letters = 0;
        for (int at = 0; at < token.length(); at++) {
            char each = token.charAt(at);
            if (isSymbol(each, size) && (size > 9 || Texts.isDigit(each))) {
                digits++;
            } else if (size > 9 && each == '0') {
                digits++;
            } else if (Texts.isLetter(each)) {
                letters++;
            } else if (MARKS.indexOf(each) < 0) {
                return false;
            }
        }
        boolean namesCell = token.indexOf('r') >= 0 && token.indexOf('c') >= 0;
        return digits > 0 && digits <= size && letters <= (size > 9 ? 0 : 2) && !namesCell;
    }

    private static boolean isSymbol(char symbol, int size) {
        return Texts.isDigit(symbol) ? symbol > '0' && symbol - '0' <= size : symbol >= 'A' && symbol - 'A' < size;
    }
}
