package org.whydoku.plugins.formats.grids;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Input;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.formats.common.Alphabet;
import org.whydoku.plugins.formats.common.Layouts;
import org.whydoku.plugins.formats.common.Marks;
import org.whydoku.plugins.formats.common.Texts;

/** What is written in each cell of a grid: a symbol, a number or pencil marks. */
public final class GridCells {
    private final List<String> tokens;
    private final int size;
    private final boolean numbers;

    /**
     * Takes rows of cells that came out of an array.
     *
     * @throws InvalidPuzzleException if they are not as many as each is long
     */
    public static GridCells ofRows(List<List<String>> rows) {
        int size = rows.isEmpty() ? 0 : rows.get(rows.size() / 2).size();
        size = size != rows.size() && !rows.isEmpty() && rows.get(0).size() == rows.size() ? rows.size() : size;
        List<String> tokens = new ArrayList<>();
        for (List<String> row : rows) {
            if (row.size() != size) {
                throw new InvalidPuzzleException(
                        BrokenGrids.wrongRow(tokens.size() / Math.max(1, size), row.size(), size));
            }
            for (String written : row) {
                tokens.add(Tokens.plain(written));
            }
        }
        if (rows.size() != size) {
            throw new InvalidPuzzleException(BrokenGrids.wrongHeight(rows.size(), size));
        }
        return new GridCells(tokens, size);
    }

    GridCells(List<String> tokens, int size) {
        this.tokens = tokens;
        this.size = size;
        boolean twoDigits = false;
        boolean letters = false;
        for (String token : tokens) {
            twoDigits |= token.length() > 1;
            for (int at = 0; at < token.length() && !Tokens.isBlank(token); at++) {
                letters |= Texts.isLetter(token.charAt(at));
            }
        }
        numbers = size > 9 && twoDigits && !letters;
    }

    /** Returns the cells as a jigsaw layout, or null if they are none. */
    @Nullable
    String layout() {
        StringBuilder labels = new StringBuilder();
        for (String token : tokens) {
            int number = numbers ? Texts.number(token) : -1;
            labels.append(number > 0 && number <= Geometry.MAX_SIZE ? String.valueOf(Digits.symbol(number)) : token);
        }
        return Layouts.isLayout(labels.toString(), size) ? labels.toString() : null;
    }

    /**
     * Reads the cells.
     *
     * @throws InvalidPuzzleException naming the cell, for a wrong symbol or givens that clash
     */
    public Position position(Geometry geometry, Input input) {
        List<String> symbols = numbers ? asSymbols(geometry) : tokens;
        StringBuilder cells = new StringBuilder();
        boolean marks = false;
        for (String token : symbols) {
            cells.append(token.isEmpty() ? "." : token);
            marks |= token.length() > 1;
        }
        String text = cells.toString();
        Alphabet alphabet = numbers ? Alphabet.ofNumbers(text, size, input) : marks ? ofMarks(text, input) : null;
        if (alphabet == null) {
            return Alphabet.givens(text, geometry, input);
        }
        return marks
                ? marks(symbols, alphabet, geometry, input)
                : alphabet.digits(text, geometry).build();
    }

    private Alphabet ofMarks(String text, Input input) {
        if (size <= 9) {
            return Alphabet.FROM_ONE;
        }
        boolean unnamed = input.option("alphabet") == null;
        for (String token : tokens) {
            if (unnamed && token.length() > 1 && token.indexOf('0') >= 0) {
                return Alphabet.FROM_ZERO;
            }
        }
        return Alphabet.of(text, size, input);
    }

    private List<String> asSymbols(Geometry geometry) {
        List<String> symbols = new ArrayList<>();
        for (String token : tokens) {
            int start = Texts.endOfRun(token, 0, "*<");
            int end = Texts.endOfRun(token, start, "0123456789");
            int number = Texts.number(token.substring(start, end));
            if (Tokens.isBlank(token)) {
                symbols.add(token);
            } else if (number > 0 && number <= size && Texts.consistsOf(token.substring(end), "*>")) {
                symbols.add(token.substring(0, start) + Digits.symbol(number) + token.substring(end));
            } else {
                throw new InvalidPuzzleException("unknown symbol " + Texts.quoted(token) + " in "
                        + geometry.cellName(symbols.size()) + "; the numbers go from 1 to " + size);
            }
        }
        return symbols;
    }

    private Position marks(List<String> symbols, Alphabet alphabet, Geometry geometry, Input input) {
        Marks marks = new Marks(geometry);
        int unmarked = 0;
        int lastList = -1;
        for (int cell = 0; cell < symbols.size(); cell++) {
            String token = symbols.get(cell);
            int digits = digits(token, cell, alphabet, geometry);
            marks.set(cell, digits, Digits.count(digits) == 1 ? role(token) : Marks.Role.UNSAID);
            unmarked += digits == 0 ? 1 : 0;
            lastList = Digits.count(digits) > 1 ? cell : lastList;
        }
        if (unmarked > 0 && lastList >= 0) {
            input.warn("the grid has empty cells, and also cells with several digits, such as "
                    + geometry.cellName(lastList) + "; those were read as candidates");
        }
        return marks.playersPosition(input);
    }

    private int digits(String token, int cell, Alphabet alphabet, Geometry geometry) {
        if (token.length() > 2 && size <= 9 && !Tokens.isCell(token, size)) {
            throw notCandidates(token, cell, geometry);
        }
        int digits = 0;
        for (int at = 0; at < token.length(); at++) {
            char each = token.charAt(at);
            boolean isMark = Tokens.MARKS.indexOf(each) >= 0 || (size <= 9 && Texts.isLetter(each));
            if (token.length() == 1 || !isMark) {
                int digit = alphabet.digit(each, cell, geometry);
                if (digit == 0 ? token.length() > 1 : Digits.has(digits, digit)) {
                    throw notCandidates(token, cell, geometry);
                }
                digits |= digit == 0 ? 0 : Digits.of(digit);
            }
        }
        if (digits == 0 && token.length() > 1) {
            throw notCandidates(token, cell, geometry);
        }
        return digits;
    }

    private static InvalidPuzzleException notCandidates(String token, int cell, Geometry geometry) {
        return new InvalidPuzzleException(Texts.quoted(token) + " in " + geometry.cellName(cell)
                + " is neither a digit nor a list of candidates");
    }

    private static Marks.Role role(String token) {
        if ((token.startsWith("<") && token.endsWith(">")) || (token.startsWith("**") && token.endsWith("**"))) {
            return Marks.Role.GIVEN;
        }
        boolean starred = token.length() == 3 && token.startsWith("*") && token.endsWith("*");
        return starred || (token.length() == 2 && Character.toLowerCase(token.charAt(0)) == 'u')
                ? Marks.Role.PLACED
                : Marks.Role.UNSAID;
    }
}
