package org.whydoku.plugins.formats.lists;

import java.io.IOException;
import java.util.Set;
import org.pf4j.Extension;
import org.whydoku.api.format.Features;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Printer;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.formats.common.Marks;
import org.whydoku.plugins.formats.common.Mentions;
import org.whydoku.plugins.formats.common.Priorities;
import org.whydoku.plugins.formats.common.TextFormat;
import org.whydoku.plugins.formats.common.Texts;

/** Nine characters for each cell, one for each candidate. */
@Extension
public final class SukakuFormat extends TextFormat {
    static final int LENGTH = 729;
    private static final String CHARACTERS = "123456789.0*_";

    public SukakuFormat() {
        super("sukaku", "txt", Priorities.MARKED_LINE, "729 characters, nine for each cell; the candidates are clues");
    }

    /** Returns whether the line starts with the candidates of nine cells, each digit in its own place. */
    static boolean isRow(String line) {
        boolean marked = false;
        for (int at = 0; at < 81 && at < line.length(); at++) {
            char each = line.charAt(at);
            if (each == '1' + at % 9) {
                marked = true;
            } else if (".0*_".indexOf(each) < 0) {
                return false;
            }
            if (at % 9 == 8) {
                if (!marked) {
                    return false;
                }
                marked = false;
            }
        }
        return line.length() >= 81;
    }

    @Override
    public boolean recognizes(Input input) throws IOException {
        String line = Texts.line(input, 0);
        if (line.length() == 81 || line.length() == 89) {
            return isRow(line.replace(" ", "")) && isRow(Texts.line(input, 1).replace(" ", ""));
        }
        return !Texts.isComment(line) && !wholeField(line).isEmpty();
    }

    @Override
    public Parser parser(Input input) {
        return () -> {
            long line = input.lineNumber(0);
            String first = Texts.rawLine(input, 0);
            String text = wholeField(Texts.line(input, 0));
            if (text.isEmpty()) {
                text = joinRows(input);
            } else {
                input.skip(1);
            }
            Position position = read(text, input.geometry(9));
            Mentions.warnOfLine(first, position.geometry(), input);
            input.found(line, Puzzle.of(position));
            return false;
        };
    }

    @Override
    public Set<String> keeps() {
        return Set.of(Features.CANDIDATES, Features.GIVEN_CANDIDATES);
    }

    @Override
    public Printer printer(Output output) {
        return puzzle -> {
            Position position = nineByNine(puzzle);
            Marks.warnOfDoubt(position, output);
            StringBuilder text = new StringBuilder();
            for (int at = 0; at < LENGTH; at++) {
                text.append(Digits.has(position.candidates(at / 9), at % 9 + 1) ? (char) ('1' + at % 9) : '.');
            }
            output.print(text + "\n");
        };
    }

    private static String wholeField(String line) {
        if (line.length() < LENGTH || line.length() > Field.LONGEST_RECORD) {
            return "";
        }
        for (String word : Texts.words(line, Field.SEPARATORS)) {
            if (word.length() == LENGTH && Texts.count(word, CHARACTERS) > LENGTH * 9 / 10) {
                return word;
            }
        }
        return "";
    }

    private static String joinRows(Input input) throws IOException {
        StringBuilder text = new StringBuilder();
        while (text.length() < LENGTH) {
            String row = Texts.line(input, 0).replace(" ", "");
            if (row.length() != 81) {
                throw new InvalidPuzzleException("the Sukaku has " + text.length() / 81 + " full rows instead of 9");
            }
            text.append(row);
            input.skip(1);
        }
        return text.toString();
    }

    static Position read(String text, Geometry geometry) {
        Marks marks = new Marks(geometry);
        for (int cell = 0; cell < 81; cell++) {
            int digits = 0;
            for (int digit = 1; digit <= 9; digit++) {
                char each = text.charAt(9 * cell + digit - 1);
                if (each == '0' + digit) {
                    digits |= Digits.of(digit);
                } else if (".0*_".indexOf(each) < 0) {
                    throw new InvalidPuzzleException("'" + each + "' stands in the place of candidate " + digit + " in "
                            + geometry.cellName(cell));
                }
            }
            if (digits == 0) {
                throw new InvalidPuzzleException(geometry.cellName(cell) + " has no candidates");
            }
            marks.set(cell, digits, Marks.Role.UNSAID);
        }
        return Marks.asClues(marks.position());
    }
}
