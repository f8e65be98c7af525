package org.whydoku.plugins.formats.lists;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.formats.common.Alphabet;
import org.whydoku.plugins.formats.common.Mentions;
import org.whydoku.plugins.formats.common.Texts;

/** Reads the position of a library line, or of its middle part alone. The step that a line names is not applied. */
final class HodokuParser implements Parser {
    private static final int FEWEST_CELLS = 40;

    private final Input input;

    HodokuParser(Input input) {
        this.input = input;
    }

    /** Returns the fields from the cells on, or null if this is no library line. */
    static @Nullable List<String> cellsAndRemovals(String line) {
        if (Texts.isComment(line) || line.length() > Field.LONGEST_RECORD) {
            return null;
        }
        List<String> fields = Texts.pieces(line, ':');
        for (int index = 3; index < fields.size(); index++) {
            String code = fields.get(index - 2);
            boolean coded = code.length() >= 4 && code.length() < 12 && Texts.isDigit(code.charAt(0));
            if (isCells(fields.get(index)) && (coded || (index == 3 && line.startsWith(":")))) {
                return fields.subList(index, fields.size());
            }
        }
        String cells = Texts.words(fields.get(0) + " .", " \t#").get(0);
        if (!isCells(cells)) {
            return null;
        }
        String removed = fields.size() > 1 && cells.equals(fields.get(0)) ? fields.get(1) : "";
        if (cells.contains("+") && !cells.contains("-")) {
            return List.of(cells, removed);
        }
        // With a third field this is a puzzle, its number of solutions and a solution.
        return fields.size() == 2 && !removed.isEmpty() && areTriples(removed) ? List.of(cells, removed) : null;
    }

    @Override
    public boolean advance() throws IOException {
        List<String> fields = Objects.requireNonNull(cellsAndRemovals(Texts.line(input, 0)));
        Position.Builder builder = cells(fields.get(0));
        if (fields.size() < 2) {
            throw new InvalidPuzzleException("the library line ends before its list of removed candidates");
        }
        for (String triple : Texts.words(fields.get(1), " \t")) {
            if (!areTriples(triple)) {
                throw new InvalidPuzzleException(
                        "a removed candidate is a digit, a row and a column, as in 156; not " + Texts.quoted(triple));
            }
            builder.restrict(9 * (triple.charAt(1) - '1') + triple.charAt(2) - '1', ~Digits.of(triple.charAt(0) - '0'));
        }
        Position position = builder.build();
        Mentions.warnOfLine(Texts.rawLine(input, 0), position.geometry(), input);
        input.found(input.lineNumber(0), Puzzle.of(position));
        input.skip(1);
        return false;
    }

    private Position.Builder cells(String text) {
        String cells = text.replace("+", "");
        if (cells.length() != 81) {
            throw new InvalidPuzzleException("found " + cells.length() + " cells, but a library line has 81");
        }
        Geometry geometry = input.geometry(9);
        Position.Builder builder = Position.builder(geometry);
        for (int at = 0, cell = 0; cell < 81; at++) {
            if (text.charAt(at) != '+') {
                int digit = Alphabet.FROM_ONE.digit(text.charAt(at), cell, geometry);
                if (text.startsWith("+", at - 1)) {
                    builder.place(cell, digit);
                } else {
                    builder.given(cell, digit);
                }
                cell++;
            }
        }
        return builder;
    }

    private static boolean isCells(String text) {
        return text.length() >= FEWEST_CELLS
                && 10 * Texts.count(text, "0123456789.+") >= 9 * text.length()
                && Texts.count(text, "0123456789.") > text.length() / 3;
    }

    private static boolean areTriples(String text) {
        for (String triple : Texts.words(text, " \t")) {
            if (triple.length() != 3 || !Texts.consistsOf(triple, "123456789")) {
                return false;
            }
        }
        return true;
    }
}
