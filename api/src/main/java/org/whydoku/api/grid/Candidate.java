package org.whydoku.api.grid;

/** A digit in a cell, packed into an {@code int}. Packed values sort by cell, then by digit. */
public final class Candidate {
    private static final int DIGIT_BITS = 5;

    private Candidate() {}

    /** Packs a cell and a digit. */
    public static int of(int cell, int digit) {
        return (cell << DIGIT_BITS) | digit;
    }

    /** Returns the candidate's cell. */
    public static int cell(int candidate) {
        return candidate >> DIGIT_BITS;
    }

    /** Returns the candidate's digit. */
    public static int digit(int candidate) {
        return candidate & ((1 << DIGIT_BITS) - 1);
    }

    /** Returns a number above every candidate of the geometry, for sizing arrays indexed by candidate. */
    public static int limit(Geometry geometry) {
        return geometry.cellCount() << DIGIT_BITS;
    }
}
