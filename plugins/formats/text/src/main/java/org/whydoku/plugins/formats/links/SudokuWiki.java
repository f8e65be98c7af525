package org.whydoku.plugins.formats.links;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;
import org.whydoku.plugins.formats.common.Alphabet;
import org.whydoku.plugins.formats.common.Layouts;
import org.whydoku.plugins.formats.common.Marks;
import org.whydoku.plugins.formats.common.Texts;
import org.whydoku.plugins.formats.common.Unsupported;
import org.whydoku.plugins.formats.setters.KillerStrings;

/** SudokuWiki's strings: 81 cells, or two characters for each in base 32 ("packed") or, after S9B, in base 36. */
final class SudokuWiki {
    static final int LENGTH = 162;

    private static final int KILLER_LENGTH = 244;
    private static final String PREFIX = "S9B";
    private static final String CHARACTERS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    private static final int FIRST_PLACED = 10;
    private static final int FIRST_MASK = 19;

    private SudokuWiki() {}

    /** Returns whether the line starts with a packed string, and not with cells and their layout or solution. */
    static boolean startsPacked(String line) {
        String letters = CHARACTERS.substring(10, 32);
        return Texts.endOfRun(line, 0, CHARACTERS) == LENGTH
                && Texts.count(line.substring(0, 81).toLowerCase(Locale.ROOT), letters) > 2
                && !Layouts.isLayout(line.substring(81, LENGTH), 9);
    }

    static Puzzle read(Link link, Input input) throws IOException {
        String value = Objects.requireNonNullElse(link.parameter("bd"), link.text());
        if (link.text().toLowerCase(Locale.ROOT).contains("/killersudoku")) {
            return KillerStrings.ofColours(link.unwrapped(value, "0123456789,", KILLER_LENGTH), input);
        }
        Geometry geometry = input.geometry(
                Geometry.builder(9).rules(rulesOfPage(link.text(), input)).build());
        if (value.startsWith(PREFIX)) {
            return Puzzle.of(fromS9b(whole(link, value.substring(PREFIX.length())), geometry));
        }
        if (value.length() > 3
                && Character.isUpperCase(value.charAt(0))
                && Character.isUpperCase(value.charAt(2))
                && Texts.endOfRun(value, 0, CHARACTERS) != LENGTH
                && Texts.isDigit(value.charAt(1))) {
            throw new InvalidPuzzleException(
                    "SudokuWiki's variant " + Texts.quoted(value.substring(0, 3)) + " is not supported");
        }
        String cells = link.unwrapped(value, Alphabet.SMALL_CELLS, 81);
        // A full stop after the link would pass for an empty cell.
        cells = cells.length() == 82 && cells.indexOf('.') == 81 ? cells.substring(0, 81) : cells;
        if (cells.length() == 81 && Texts.endOfRun(value, 0, CHARACTERS) <= 81) {
            return Puzzle.of(Alphabet.givens(cells, geometry, input));
        }
        return Puzzle.of(fromPacked(whole(link, value), geometry, input));
    }

    static String s9b(Position position, Output output) {
        Marks.warnOfNoCandidates(position, output);
        StringBuilder text = new StringBuilder(PREFIX);
        for (int cell = 0; cell < 81; cell++) {
            int mask = position.candidates(cell);
            int filled = position.value(cell) + (position.given(cell) == 0 ? FIRST_PLACED - 1 : 0);
            text.append(pair(position.value(cell) != 0 ? filled : mask == 0 ? 0 : mask + FIRST_MASK - 1, 36));
        }
        return text.toString();
    }

    static String packed(Position position, Output output) {
        Marks.warnOfDoubt(position, output);
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < 81; cell++) {
            text.append(pair(2 * position.candidates(cell) + (position.given(cell) == 0 ? 0 : 1), 32));
        }
        return text.toString();
    }

    /** The site has a page for each variant, and only the page's name tells the rule. */
    private static List<String> rulesOfPage(String link, Input input) {
        String path = link.substring(0, Math.max(0, link.indexOf('?'))).toLowerCase(Locale.ROOT);
        String page = path.substring(path.lastIndexOf('/') + 1);
        if (page.startsWith("sudokux") || page.startsWith("windoku")) {
            return List.of(page.startsWith("windoku") ? Rules.WINDOKU : Rules.DIAGONAL);
        }
        if (!page.isEmpty() && !page.startsWith("sudoku")) {
            Unsupported.rule("that of SudokuWiki's page " + Texts.quoted(page), input);
        }
        return List.of();
    }

    private static String whole(Link link, String value) throws IOException {
        String text = link.unwrapped(value, CHARACTERS, LENGTH);
        if (text.length() != LENGTH) {
            int length = Math.max(text.length(), Texts.endOfRun(value, 0, CHARACTERS + "."));
            throw new InvalidPuzzleException("the SudokuWiki string has " + length + " characters; cells alone have 81,"
                    + " and with candidates " + LENGTH);
        }
        return text;
    }

    private static Position fromS9b(String text, Geometry geometry) {
        Position.Builder builder = Position.builder(geometry);
        for (int cell = 0; cell < 81; cell++) {
            int number = number(text, cell, 36, Digits.all(9) + FIRST_MASK - 1);
            if (number >= FIRST_MASK) {
                builder.restrict(cell, number - FIRST_MASK + 1);
            } else if (number >= FIRST_PLACED) {
                builder.place(cell, number - FIRST_PLACED + 1);
            } else {
                builder.given(cell, number);
            }
        }
        return builder.build();
    }

    private static Position fromPacked(String text, Geometry geometry, Input input) {
        Marks marks = new Marks(geometry);
        for (int cell = 0; cell < 81; cell++) {
            int number = number(text, cell, 32, Integer.MAX_VALUE);
            marks.set(cell, number / 2, number % 2 == 1 ? Marks.Role.GIVEN : Marks.Role.UNSAID);
        }
        return marks.playersPosition(input);
    }

    private static int number(String text, int cell, int radix, int highest) {
        int high = Character.digit(text.charAt(2 * cell), radix);
        int low = Character.digit(text.charAt(2 * cell + 1), radix);
        if (high < 0 || low < 0 || high * radix + low > highest) {
            throw new InvalidPuzzleException("unknown symbol " + Texts.quoted(text.substring(2 * cell, 2 * cell + 2))
                    + " in " + Geometry.classic().cellName(cell));
        }
        return high * radix + low;
    }

    private static String pair(int number, int radix) {
        return "" + Character.forDigit(number / radix, radix) + Character.forDigit(number % radix, radix);
    }
}
