package org.whydoku.engine.trace;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;

/**
 * What a "why" asks about: that a cell is a digit, or that it is not.
 *
 * @param digit 0 to ask about whichever digit the cell is
 */
public record Fact(int cell, int digit, boolean placed) {
    private static final Pattern FORM = Pattern.compile("R([0-9]{1,2})C([0-9]{1,2})(?:(=|<>|!=|≠)([0-9]{1,2}|[A-P]))?");

    /**
     * Reads {@code r5c3=4}, {@code r5c3<>7} or just {@code r5c3}.
     *
     * @throws IllegalArgumentException with a message for the user
     */
    public static Fact parse(String text, Geometry geometry) {
        Matcher parts = match(text);
        int row = Integer.parseInt(parts.group(1));
        int column = Integer.parseInt(parts.group(2));
        String symbol = parts.group(4);
        int digit = symbol == null
                ? 0
                : symbol.charAt(0) > '9' ? Digits.fromSymbol(symbol.charAt(0)) : Integer.parseInt(symbol);
        int size = geometry.size();
        if (Math.min(row, column) < 1
                || Math.max(row, column) > size
                || digit > size
                || (symbol != null && digit == 0)) {
            throw new IllegalArgumentException(
                    "'" + text + "' is off the grid: rows, columns and digits go from 1 to " + size);
        }
        return new Fact(
                geometry.cell(row - 1, column - 1),
                digit,
                symbol == null || parts.group(3).equals("="));
    }

    /** Refuses a text that is no fact about any grid, as {@link #parse} would. */
    public static void requireForm(String text) {
        match(text);
    }

    private static Matcher match(String text) {
        Matcher parts = FORM.matcher(text.replace(" ", "").toUpperCase(Locale.ROOT));
        if (!parts.matches()) {
            throw new IllegalArgumentException("'" + text + "' is not a fact such as r5c3=4, 'r5c3<>7' or r5c3");
        }
        return parts;
    }

    public int candidate() {
        return Candidate.of(cell, digit);
    }

    public Fact opposite() {
        return new Fact(cell, digit, !placed);
    }

    public String text(Geometry geometry) {
        return geometry.cellName(cell) + (digit == 0 ? "" : (placed ? "=" : "<>") + Digits.symbol(digit));
    }
}
