package org.whydoku.api.proof;

/**
 * A set of candidates of which exactly one is true, packed into an {@code int}: those of a cell, or those of one digit
 * in a house. A proof uses it as a <em>truth</em> (at least one is true) or as a <em>link</em> (at most one is).
 */
public final class Truth {
    private static final int DIGIT_BITS = 5;

    private Truth() {}

    /** Packs "the candidates of this cell". */
    public static int ofCell(int cell) {
        return cell << DIGIT_BITS;
    }

    /** Packs "the places for this digit in this house". */
    public static int ofHouse(int house, int digit) {
        return (house << DIGIT_BITS) | digit;
    }

    /** Returns whether the set was made by {@link #ofCell}. */
    public static boolean isCell(int truth) {
        return digit(truth) == 0;
    }

    /** Returns the cell of a set made by {@link #ofCell}. */
    public static int cell(int truth) {
        return truth >> DIGIT_BITS;
    }

    /** Returns the house of a set made by {@link #ofHouse}. */
    public static int house(int truth) {
        return truth >> DIGIT_BITS;
    }

    /** Returns the digit of a set made by {@link #ofHouse}, and 0 for a cell. */
    public static int digit(int truth) {
        return truth & ((1 << DIGIT_BITS) - 1);
    }
}
