package org.whydoku.plugins.formats.grids;

import java.util.List;
import java.util.Locale;
import org.whydoku.api.grid.Geometry;
import org.whydoku.plugins.formats.common.Texts;

/** What a line of a grid has besides cells: frames, rules, labels and remarks. */
final class RowText {
    private static final int LONGEST_ROW = 1000;
    private static final int LONGEST_WORD = 35;
    private static final String STROKES = "-=_*~+";

    private RowText() {}

    /** Returns whether the line is worth a closer look. Lists ask this of every line, so it is quick. */
    static boolean mayBelongToGrid(String line) {
        int word = 0;
        for (int at = 0; at < line.length() && at < LONGEST_ROW; at++) {
            char each = line.charAt(at);
            word = Texts.isDigit(each) || Texts.isLetter(each) || each == '.' ? word + 1 : 0;
            if (word > LONGEST_WORD) {
                return false;
            }
        }
        return line.length() <= LONGEST_ROW && !Texts.isComment(line.stripLeading());
    }

    /** Returns whether the line could be part of a frame. An empty row of dashes looks the same. */
    static boolean isDrawn(String line) {
        return Texts.consistsOf(line, STROKES + "|!:.', \t/\\") && Texts.count(line, STROKES) > 0;
    }

    /** Returns the line with one kind of bar, and without a remark at its end or brackets around it. */
    static String bare(String line) {
        String text = line.replace('!', '|');
        for (String opener : List.of("<-", "\u2190", "//", " # ")) {
            int remark = text.indexOf(opener, Math.max(0, text.lastIndexOf('|')));
            // A lone # among candidates is a mark.
            if (remark > 0 && (!opener.equals(" # ") || startsWord(text, remark + opener.length()))) {
                text = text.substring(0, remark);
            }
        }
        String inner = text.strip();
        if (inner.startsWith("[") || inner.startsWith("{") || inner.startsWith("(")) {
            char close = "]})".charAt("[{(".indexOf(inner.charAt(0)));
            int end = inner.indexOf(close);
            if (end > 0 && Texts.consistsOf(inner.substring(end + 1), ",;")) {
                return inner.substring(1, end);
            }
        }
        return text.indexOf('|') < 0 ? text : text.replace(" : ", " | ");
    }

    /** Returns the outer bars and what lies between them, if no more than a label stands before them; else "". */
    static String framed(String line) {
        int first = line.indexOf('|');
        int last = line.lastIndexOf('|');
        if (first == last) {
            return "";
        }
        String label = unadorned(line.substring(0, first));
        boolean isLabel = label.length() <= 1 || Tokens.isNumber(label);
        return isLabel ? line.substring(first, last + 1) : "";
    }

    /** Returns whether the text names the row or column at this index, counted from 0 or 1 or in letters. */
    static boolean isLabel(String text, int index) {
        String label = unadorned(text);
        if (label.length() == 1 && Texts.isLetter(label.charAt(0))) {
            int letter = Character.toUpperCase(label.charAt(0)) - 'A';
            return letter == index || (index >= 8 && (letter == index + 1 || letter == index - 9));
        }
        return Texts.number(label) == index || Texts.number(label) == index + 1;
    }

    /** Returns whether the cells name the columns, after a corner if there is one. */
    static boolean areLabels(List<String> cells) {
        int first = !cells.isEmpty() && !isLabel(cells.get(0), 0) ? 1 : 0;
        for (int index = first; index < cells.size(); index++) {
            if (!isLabel(cells.get(index), index - first)) {
                return false;
            }
        }
        return cells.size() - first >= Geometry.MIN_SIZE;
    }

    private static String unadorned(String label) {
        String text = String.join("", Texts.words(label, " \t*:.)")).toLowerCase(Locale.ROOT);
        for (String prefix : List.of("row", "col", "r", "c")) {
            if (text.startsWith(prefix) && Tokens.isNumber(text.substring(prefix.length()))) {
                return text.substring(prefix.length());
            }
        }
        return text;
    }

    private static boolean startsWord(String text, int at) {
        return at + 1 < text.length() && Texts.isLetter(text.charAt(at)) && Texts.isLetter(text.charAt(at + 1));
    }
}
