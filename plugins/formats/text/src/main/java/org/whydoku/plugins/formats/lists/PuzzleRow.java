package org.whydoku.plugins.formats.lists;

import java.io.IOException;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Parser;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.common.Alphabet;
import org.whydoku.plugins.formats.common.Layouts;
import org.whydoku.plugins.formats.common.Texts;

/** Reads a line that is a row of separate puzzles, such as an array of strings. */
final class PuzzleRow implements Parser {
    private final Input input;
    private final String line;
    private int column;

    PuzzleRow(Input input, String line, Field first) {
        this.input = input;
        this.line = line;
        column = first.start();
    }

    /** Two grids may be two forms of one puzzle, unless they are in an array; and a full one is a solution. */
    static boolean isOne(String line, Field first) {
        int fields = 0;
        for (int start = first.start(); start < line.length() && fields < 3; fields++) {
            String cells = line.substring(start, endOfField(line, start));
            boolean hasGaps = Texts.count(cells, Alphabet.BLANKS) > 0 && !Layouts.isLayout(cells, first.size());
            if (first.size() == 0 || cells.length() != first.cells().length() || !hasGaps) {
                return false;
            }
            start = Texts.endOfRun(line, start + cells.length(), Field.SEPARATORS);
        }
        return fields == 3 || (fields == 2 && line.lastIndexOf('[', first.start()) >= 0);
    }

    @Override
    public boolean advance() throws IOException {
        int end = endOfField(line, column);
        try {
            input.found(input.lineNumber(0), new LineCells(Field.of(line.substring(column, end)), input).puzzle());
        } catch (InvalidPuzzleException e) {
            input.refuse(input.lineNumber(0), "at column " + (column + 1) + ", " + e.getMessage());
        }
        column = Texts.endOfRun(line, end, Field.SEPARATORS);
        if (column < line.length() && line.substring(end, column).indexOf('#') < 0) {
            return true;
        }
        input.skip(1);
        return false;
    }

    private static int endOfField(String line, int start) {
        int end = start;
        while (end < line.length() && Field.SEPARATORS.indexOf(line.charAt(end)) < 0) {
            end++;
        }
        return end;
    }
}
