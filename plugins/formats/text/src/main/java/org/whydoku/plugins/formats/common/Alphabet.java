package org.whydoku.plugins.formats.common;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Input;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;

/** The symbols in which a grid's digits are written. Nothing states them, so they are inferred for each puzzle. */
public enum Alphabet {
    FROM_ONE("123456789ABCDEFGHIJKLMNOP"),
    FROM_ZERO("0123456789ABCDEFGHIJKLMNO"),
    LETTERS("ABCDEFGHIJKLMNOPQRSTUVWXY");

    /** The characters that stand for an empty cell, unless the alphabet has them. */
    public static final String BLANKS = ".0_*-xX";
    /** The characters of a grid of up to nine digits. */
    public static final String SMALL_CELLS = "123456789" + BLANKS;

    private static final byte UNKNOWN = Byte.MAX_VALUE;

    private final String symbols;

    @SuppressWarnings("ImmutableEnumChecker") // Filled once, in the constructor.
    private final byte[] digits = new byte[128];

    Alphabet(String symbols) {
        this.symbols = symbols;
        Arrays.fill(digits, UNKNOWN);
        for (int index = 0; index < BLANKS.length(); index++) {
            digits[BLANKS.charAt(index)] = 0;
        }
        for (int index = 0; index < symbols.length(); index++) {
            digits[symbols.charAt(index)] = (byte) (index + 1);
            digits[Character.toLowerCase(symbols.charAt(index))] = (byte) (index + 1);
        }
    }

    /** Reads one character for each cell as the givens of a grid. */
    public static Position givens(String cells, Geometry geometry, Input input) {
        try {
            return of(cells, geometry.size(), input).digits(cells, geometry).build();
        } catch (InvalidPuzzleException e) {
            if (geometry.boxHeight() != geometry.boxWidth()
                    && String.valueOf(e.getMessage()).contains(" in box ")) {
                throw new InvalidPuzzleException(e.getMessage() + "; if the boxes lie the other way, add --boxes "
                        + geometry.boxWidth() + "x" + geometry.boxHeight());
            }
            throw e;
        }
    }

    /** Reads as {@link #givens} does, but returns null for a grid that is not well formed. */
    public static @Nullable Position tryGivens(String cells, Geometry geometry, Input input) {
        try {
            return givens(cells, geometry, input);
        } catch (InvalidPuzzleException notAGrid) {
            return null;
        }
    }

    /** Reads one character for each cell, and leaves the check for clashes to the caller. */
    public Position.Builder digits(String cells, Geometry geometry) {
        Position.Builder builder = Position.builder(geometry);
        for (int cell = 0; cell < cells.length(); cell++) {
            // Skipping the empty cells would cost more, in branches that cannot be predicted.
            builder.given(cell, digit(cells.charAt(cell), cell, geometry));
        }
        return builder;
    }

    /** Returns the alphabet for numbers that have been turned into the usual symbols: they start at 0 or at 1. */
    public static Alphabet ofNumbers(String cells, int size, Input input) {
        return cells.indexOf('0') >= 0 && of(cells, size, input) == FROM_ZERO ? FROM_ZERO : FROM_ONE;
    }

    /** Returns the alphabet that the user named, or else the one that these cells suggest. */
    public static Alphabet of(String cells, int size, Input input) {
        String named = input.option("alphabet");
        if (named != null) {
            return named(named);
        }
        Alphabet alphabet = inferred(cells, size);
        boolean zeroInDoubt = size > 9 ? cells.indexOf('0') >= 0 : cells.indexOf('0') >= 0 && cells.indexOf('.') >= 0;
        if (alphabet != FROM_ONE || (zeroInDoubt && lacksLastSymbol(cells, size))) {
            input.warnOnce("the symbols were read as " + alphabet.range(size) + "; --read-option alphabet="
                    + (alphabet == FROM_ONE ? FROM_ZERO : FROM_ONE).range(size) + " reads them another way");
        }
        return alphabet;
    }

    /**
     * Returns the alphabet that starts as the name does, such as "0-F".
     *
     * @throws InvalidPuzzleException if there is none
     */
    public static Alphabet named(String name) {
        for (Alphabet alphabet : values()) {
            int compared = name.length() == 3 && name.charAt(1) == '-' ? 1 : Math.max(1, name.length());
            if (name.regionMatches(true, 0, alphabet.symbols, 0, compared)) {
                return alphabet;
            }
        }
        throw new InvalidPuzzleException("the alphabet is 1-G, 0-F or A-P, not " + Texts.quoted(name));
    }

    /** Returns the alphabet that these cells suggest. */
    public static Alphabet inferred(String cells, int size) {
        boolean letters = false;
        int at = 0;
        for (; at < cells.length() && (cells.charAt(at) < '1' || cells.charAt(at) > '9'); at++) {
            char symbol = cells.charAt(at);
            letters |= Texts.isLetter(symbol) && (size > 23 || BLANKS.indexOf(symbol) < 0);
        }
        if (letters && at == cells.length()) {
            return LETTERS;
        }
        int zeros = size > 9 ? Texts.count(cells, "0") : 0;
        boolean zeroIsDigit = zeros > 0 && zeros <= size && (zeros == size || Texts.count(cells, BLANKS) > zeros);
        return zeroIsDigit && lacksLastSymbol(cells, size) ? FROM_ZERO : FROM_ONE;
    }

    /**
     * Returns the digit that a character stands for, or 0 for a blank.
     *
     * @throws InvalidPuzzleException if it is neither
     */
    public int digit(char symbol, int cell, Geometry geometry) {
        int digit = symbol < digits.length ? digits[symbol] : UNKNOWN;
        if (digit <= geometry.size()) {
            return digit;
        }
        if (symbol == 'x' || symbol == 'X') {
            return 0;
        }
        int size = geometry.size();
        throw new InvalidPuzzleException("unknown symbol '" + symbol + "' in " + geometry.cellName(cell) + "; a " + size
                + "x" + size + " grid has " + range(size) + ", and a dot for an empty cell");
    }

    /** Returns how a digit is written; a dot for 0. */
    public char symbol(int digit) {
        return digit == 0 ? '.' : symbols.charAt(digit - 1);
    }

    /** Returns the first and the last symbol, as in "0-F". */
    public String range(int size) {
        return symbol(1) + "-" + symbol(size);
    }

    private static boolean lacksLastSymbol(String cells, int size) {
        char last = FROM_ONE.symbol(size);
        return cells.indexOf(last) < 0 && cells.indexOf(Character.toLowerCase(last)) < 0;
    }
}
