package org.whydoku.api.grid;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle and the progress made on it: givens, placed digits and candidates. Immutable.
 *
 * <p>Givens never clash. Placed digits may, because a saved game can hold a mistake. An empty cell never lists a digit
 * that one of its peers holds.
 */
public final class Position {
    private final Geometry geometry;
    private final byte[] givens;
    private final byte[] values;
    private final int @Nullable [] givenCandidates;
    private final int @Nullable [] allowed;

    // Worked out on first use, since counting a long list never asks for it.
    private volatile int @Nullable [] candidates;

    private Position(Builder builder) {
        geometry = builder.geometry;
        givens = builder.givens.clone();
        values = builder.values == null ? givens : builder.values.clone();
        givenCandidates = builder.givenCandidates == null ? null : builder.givenCandidates.clone();
        allowed = builder.allowed == null ? null : builder.allowed.clone();
    }

    /** Starts an empty grid. */
    public static Builder builder(Geometry geometry) {
        return new Builder(geometry);
    }

    /** Reads givens as {@link #givensText} writes them, on the usual grid for their number. */
    public static Position parse(String givens) {
        return parse(Geometry.of((int) Math.round(Math.sqrt(givens.length()))), givens);
    }

    /**
     * Reads givens as {@link #givensText} writes them; {@code 0} is an empty cell too.
     *
     * @throws InvalidPuzzleException if the length or a symbol is wrong, or givens clash
     */
    public static Position parse(Geometry geometry, String givens) {
        if (givens.length() != geometry.cellCount()) {
            throw new InvalidPuzzleException("expected " + geometry.cellCount() + " cells, found " + givens.length());
        }
        Builder builder = builder(geometry);
        for (int cell = 0; cell < givens.length(); cell++) {
            char symbol = givens.charAt(cell);
            if (symbol != '.' && symbol != '0') {
                int digit = Digits.fromSymbol(symbol);
                if (digit == 0 || digit > geometry.size()) {
                    throw new InvalidPuzzleException("unknown symbol '" + symbol + "' in " + geometry.cellName(cell));
                }
                builder.given(cell, digit);
            }
        }
        return builder.build();
    }

    /** Returns the shape of the grid. */
    public Geometry geometry() {
        return geometry;
    }

    /** Returns the cell's clue, or 0. */
    public int given(int cell) {
        return givens[cell];
    }

    /** Returns the cell's clue or placed digit, or 0. */
    public int value(int cell) {
        return values[cell];
    }

    /** Returns the {@link Digits} still possible in the cell. For a filled cell that is its digit. */
    public int candidates(int cell) {
        int[] known = candidates;
        if (known == null) {
            known = allCandidates();
            candidates = known;
        }
        return known[cell];
    }

    /** Returns the cell's candidates as they would be had none been ruled out beyond what filled cells imply. */
    public int basicCandidates(int cell) {
        if (values[cell] != 0) {
            return Digits.of(values[cell]);
        }
        int taken = 0;
        for (int index = geometry.peerCount(cell) - 1; index >= 0; index--) {
            taken |= 1 << values[geometry.peer(cell, index)];
        }
        return givenCandidates(cell) & ~(taken >>> 1);
    }

    /** Returns the digits that the cell's own clue allows: its given, a Sukaku's given candidates, or else all. */
    public int givenCandidates(int cell) {
        if (givens[cell] != 0) {
            return Digits.of(givens[cell]);
        }
        return givenCandidates == null ? Digits.all(geometry.size()) : givenCandidates[cell];
    }

    /** Returns whether candidates are among the puzzle's clues. */
    public boolean isSukaku() {
        return givenCandidates != null;
    }

    /** Returns whether any cell has fewer candidates than its {@link #basicCandidates}. */
    public boolean hasRemovals() {
        for (int cell = 0; allowed != null && cell < values.length; cell++) {
            if (candidates(cell) != basicCandidates(cell)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether a digit has been placed or a candidate ruled out. */
    public boolean hasProgress() {
        return !Arrays.equals(givens, values) || hasRemovals();
    }

    /** Returns the number of given digits. */
    public int clueCount() {
        int count = 0;
        for (byte given : givens) {
            count += given == 0 ? 0 : 1;
        }
        return count;
    }

    /** Returns the puzzle as set, with no progress. */
    public Position puzzle() {
        Builder builder = toBuilder();
        builder.values = null;
        builder.allowed = null;
        return new Position(builder);
    }

    /** Returns a builder that starts from this position. */
    public Builder toBuilder() {
        Builder builder = new Builder(geometry);
        System.arraycopy(givens, 0, builder.givens, 0, givens.length);
        builder.values = values.clone();
        builder.givenCandidates = givenCandidates == null ? null : givenCandidates.clone();
        builder.allowed = allowed == null ? null : allowed.clone();
        return builder;
    }

    /** Returns one {@link Digits#symbol} for each cell's given. */
    public String givensText() {
        return text(givens);
    }

    /** Returns one {@link Digits#symbol} for each cell's given or placed digit. */
    public String valuesText() {
        return text(values);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Position that)
                || !geometry.equals(that.geometry)
                || !Arrays.equals(givens, that.givens)
                || !Arrays.equals(values, that.values)) {
            return false;
        }
        for (int cell = 0; cell < values.length; cell++) {
            if (candidates(cell) != that.candidates(cell) || givenCandidates(cell) != that.givenCandidates(cell)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(givens) + Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return valuesText();
    }

    private int[] allCandidates() {
        int[] taken = new int[values.length];
        for (int cell = 0; cell < values.length; cell++) {
            for (int index = 0; values[cell] != 0 && index < geometry.peerCount(cell); index++) {
                taken[geometry.peer(cell, index)] |= Digits.of(values[cell]);
            }
        }
        int[] all = new int[values.length];
        for (int cell = 0; cell < values.length; cell++) {
            int open = givenCandidates(cell) & ~taken[cell] & (allowed == null ? -1 : allowed[cell]);
            all[cell] = values[cell] == 0 ? open : Digits.of(values[cell]);
        }
        return all;
    }

    private static String text(byte[] digits) {
        char[] symbols = new char[digits.length];
        for (int cell = 0; cell < digits.length; cell++) {
            symbols[cell] = Digits.symbol(digits[cell]);
        }
        return new String(symbols);
    }

    /** Collects a position. Its methods throw {@link InvalidPuzzleException} for clues that cannot be. */
    public static final class Builder {
        private final Geometry geometry;
        private final byte[] givens;
        private byte @Nullable [] values;
        private int @Nullable [] givenCandidates;
        private int @Nullable [] allowed;

        private Builder(Geometry geometry) {
            this.geometry = geometry;
            givens = new byte[geometry.cellCount()];
        }

        /** Makes the digit the cell's clue; 0 empties the cell. */
        public Builder given(int cell, int digit) {
            givens[cell] = checked(cell, digit);
            if (values != null) {
                values[cell] = givens[cell];
            }
            return this;
        }

        /** Enters a digit as a solver would; 0 takes it back. A given cannot be changed this way. */
        public Builder place(int cell, int digit) {
            if (givens[cell] != 0 && givens[cell] != digit) {
                throw new InvalidPuzzleException(
                        geometry.cellName(cell) + " is given as " + Digits.symbol(givens[cell]) + " and cannot change");
            }
            if (values == null) {
                values = givens.clone();
            }
            values[cell] = checked(cell, digit);
            return this;
        }

        /** Rules out every candidate of the cell that is not among these {@link Digits}. */
        public Builder restrict(int cell, int digits) {
            if (allowed == null) {
                allowed = everyDigit();
            }
            allowed[cell] &= digits;
            return this;
        }

        /** Makes the puzzle a Sukaku in which these {@link Digits} are the cell's clue. */
        public Builder givenCandidates(int cell, int digits) {
            if (givenCandidates == null) {
                givenCandidates = everyDigit();
            }
            givenCandidates[cell] = digits & Digits.all(geometry.size());
            return this;
        }

        /** Returns the position, after checking that no two givens clash. */
        public Position build() {
            if (!geometry.rules().isEmpty() || mayRepeatInHouse()) {
                for (int cell = 0; cell < givens.length; cell++) {
                    if (givens[cell] != 0) {
                        refuseClash(cell);
                    }
                }
            }
            return new Position(this);
        }

        private boolean mayRepeatInHouse() {
            long[] housesWith = new long[geometry.size() + 1];
            long repeated = 0;
            for (int first = 0; first < givens.length; first += Long.SIZE) {
                for (long rest = givensFrom(first); rest != 0; rest &= rest - 1) {
                    int cell = first + Long.numberOfTrailingZeros(rest);
                    repeated |= housesWith[givens[cell]] & geometry.houseBits(cell);
                    housesWith[givens[cell]] |= geometry.houseBits(cell);
                }
            }
            return repeated != 0;
        }

        /** Returns a bit for each given among 64 cells. That takes no branch which the processor would have to guess. */
        private long givensFrom(int first) {
            long bits = 0;
            for (int cell = first, end = Math.min(givens.length, first + Long.SIZE); cell < end; cell++) {
                bits |= (long) (-givens[cell] >>> 31) << cell;
            }
            return bits;
        }

        private void refuseClash(int cell) {
            for (int peer : geometry.peers(cell)) {
                if (peer < cell && givens[peer] == givens[cell]) {
                    int house = geometry.commonHouse(peer, cell);
                    boolean king = geometry.row(cell) - geometry.row(peer) == 1
                            && Math.abs(geometry.column(cell) - geometry.column(peer)) == 1;
                    int constraint = geometry.commonConstraint(peer, cell);
                    String where = house >= 0
                            ? "in " + geometry.house(house)
                            : constraint >= 0
                                    ? "in a "
                                            + geometry.constraints()
                                                    .get(constraint)
                                                    .name()
                                    : king ? "a king's move apart" : "a knight's move apart";
                    throw new InvalidPuzzleException(
                            Digits.symbol(givens[cell]) + " is given twice " + where + ": " + geometry.cellName(peer)
                                    + " and " + geometry.cellName(cell),
                            asSukaku());
                }
            }
        }

        private Position asSukaku() {
            Position asSet = new Position(this);
            Builder sukaku = new Builder(geometry);
            for (int cell = 0; cell < givens.length; cell++) {
                sukaku.givenCandidates(cell, asSet.givenCandidates(cell));
            }
            return new Position(sukaku);
        }

        private byte checked(int cell, int digit) {
            if (digit < 0 || digit > geometry.size()) {
                throw new InvalidPuzzleException(
                        geometry.cellName(cell) + " holds " + digit + ", but the digits end at " + geometry.size());
            }
            return (byte) digit;
        }

        private int[] everyDigit() {
            int[] masks = new int[givens.length];
            Arrays.fill(masks, Digits.all(geometry.size()));
            return masks;
        }
    }
}
