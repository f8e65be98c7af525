package org.whydoku.plugins.formats.grids;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.plugins.formats.common.Texts;

/** The ways in which a line may fall into cells, in the order in which they are tried. */
enum Cut {
    TABS,
    COMMAS,
    SEMICOLONS,
    /** One character for each cell, whatever lies between them. */
    CHARACTERS,
    WORDS,
    /** Words, without the marks that stand apart from their candidates. */
    MARKED_WORDS,
    /** A bar between any two cells, as in a Markdown table. */
    BARS,
    /** The same, with a double bar between boxes. */
    DOUBLE_BARS,
    /** Framed boxes in which a space is an empty cell, and a cell is one, two or three characters wide. */
    PADDED_1,
    PADDED_2,
    PADDED_3,
    /** Nine columns of a spreadsheet, after an editor has taken the tabs from the ends of the lines. */
    TRIMMED_TABS;

    private static final String GAPS = " \t|,;";

    /** Returns whether an empty cell may be written as nothing at all. */
    boolean keepsEmptyCells() {
        return this != CHARACTERS && this != WORDS && this != MARKED_WORDS;
    }

    /** Returns the cells as they are written, or an empty list if the line cannot be cut this way. */
    List<String> cells(String line) {
        return switch (this) {
            case TABS -> fields(line, '\t');
            case COMMAS -> fields(line, ',');
            case SEMICOLONS -> fields(line, ';');
            case CHARACTERS -> characters(line);
            case WORDS -> hasEmptyField(line) ? List.of() : Texts.words(line, GAPS);
            case MARKED_WORDS -> markedWords(line);
            case BARS -> betweenBars(line);
            case DOUBLE_BARS -> line.contains("||") ? betweenBars(line.replace("||", "|")) : List.of();
            case PADDED_1 -> padded(line.strip(), 1);
            case PADDED_2 -> padded(line.strip(), 2);
            case PADDED_3 -> padded(line.strip(), 3);
            case TRIMMED_TABS -> filledUp(line);
        };
    }

    private static List<String> fields(String line, char separator) {
        return line.indexOf(separator) < 0 ? List.of() : Texts.pieces(line, separator);
    }

    private static boolean hasEmptyField(String line) {
        int end = line.length();
        while (end > 0 && GAPS.indexOf(line.charAt(end - 1)) >= 0) {
            end--;
        }
        String body = line.substring(0, end);
        return body.contains(",,") || body.contains(";;");
    }

    private static List<String> characters(String line) {
        List<String> cells = new ArrayList<>();
        for (int at = hasEmptyField(line) ? line.length() : 0; at < line.length(); at++) {
            char each = line.charAt(at);
            if (GAPS.indexOf(each) < 0 && each != '"' && each != '\'') {
                cells.add(String.valueOf(each));
            }
        }
        return cells;
    }

    private static List<String> markedWords(String line) {
        List<String> cells = new ArrayList<>();
        for (String word : Texts.words(line, " \t|")) {
            if (!Texts.consistsOf(word, Tokens.MARKS)) {
                cells.add(word);
            }
        }
        return cells;
    }

    private static List<String> betweenBars(String line) {
        String text = line.strip();
        if (text.length() < 2) {
            return List.of();
        }
        return fields(text.substring(text.startsWith("|") ? 1 : 0, text.length() - (text.endsWith("|") ? 1 : 0)), '|');
    }

    private static List<String> padded(String line, int stride) {
        if (!line.startsWith("|") || !line.endsWith("|")) {
            return List.of();
        }
        List<String> boxes = Texts.words(line, "|");
        List<String> cells = new ArrayList<>();
        for (String box : boxes) {
            int count = box.length() / stride;
            if (box.length() != boxes.get(0).length() || count < 2 || count > 5) {
                return List.of();
            }
            for (int at = 0; at < box.length(); at++) {
                if (at < count * stride && at % stride == stride / 2) {
                    cells.add(box.substring(at, at + 1).strip());
                } else if (box.charAt(at) != ' ') {
                    return List.of();
                }
            }
        }
        return boxes.size() < 2 ? List.of() : cells;
    }

    private static List<String> filledUp(String line) {
        if (line.indexOf('\t') < 0 && line.length() != 1) {
            return List.of();
        }
        List<String> cells = Texts.pieces(line, '\t');
        while (cells.size() < 9 && !line.endsWith("\t")) {
            cells.add("");
        }
        return cells;
    }
}
