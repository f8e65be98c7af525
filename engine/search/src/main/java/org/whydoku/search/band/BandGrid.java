package org.whydoku.search.band;

import static org.whydoku.search.band.Bitboards.BOTTOM_ROW_STARTS;
import static org.whydoku.search.band.Bitboards.TOP_ROW_STARTS;

/**
 * One node of the search: for each digit, the cells that hold it and the open cells that may. Digits count from 0.
 *
 * <p>Filling a cell only closes it. The other digits drop it when they are next looked at, which is also how they learn
 * that they have changed.
 */
final class BandGrid {
    private static final int ALL_DIGITS = 511;
    private static final int PLACED = 18;
    private static final int WORDS = 36;

    private final long[] words = new long[WORDS];
    long openTop;
    long openBottom;

    /** Empties the grid. */
    void clear() {
        for (int index = 0; index < PLACED; index += 2) {
            words[index] = Bitboards.TOP;
            words[index + 1] = Bitboards.BOTTOM;
            words[PLACED + index] = 0;
            words[PLACED + index + 1] = 0;
        }
        openTop = Bitboards.TOP;
        openBottom = Bitboards.BOTTOM;
    }

    void copy(BandGrid other) {
        System.arraycopy(other.words, 0, words, 0, WORDS);
        openTop = other.openTop;
        openBottom = other.openBottom;
    }

    long top(int digit) {
        return words[2 * digit];
    }

    long bottom(int digit) {
        return words[2 * digit + 1];
    }

    /** Returns the candidates of an open cell, one bit for each digit. */
    int candidates(int cell) {
        int half = cell < Bitboards.TOP_CELLS ? 0 : 1;
        int shift = cell - half * Bitboards.TOP_CELLS;
        int digits = 0;
        for (int digit = 0; digit < 9; digit++) {
            digits |= ((int) (words[2 * digit + half] >>> shift) & 1) << digit;
        }
        return digits;
    }

    /** Fills a cell. If a peer holds the digit already, {@link #settle} fails. */
    void place(int cell, int digit) {
        long top = Bitboards.topBit(cell);
        long bottom = Bitboards.bottomBit(cell);
        words[2 * digit] &= ~Bitboards.topPeers(cell);
        words[2 * digit + 1] &= ~Bitboards.bottomPeers(cell);
        words[PLACED + 2 * digit] |= top;
        words[PLACED + 2 * digit + 1] |= bottom;
        openTop &= ~top;
        openBottom &= ~bottom;
    }

    void remove(int cell, int digit) {
        words[2 * digit] &= ~Bitboards.topBit(cell);
        words[2 * digit + 1] &= ~Bitboards.bottomBit(cell);
    }

    boolean isFull() {
        return (openTop | openBottom) == 0;
    }

    /** Writes the digit of each cell of a full grid, counted from 1. */
    void write(int[] digits) {
        for (int index = 0; index < PLACED; index++) {
            for (long rest = words[PLACED + index]; rest != 0; rest &= rest - 1) {
                digits[(index & 1) * Bitboards.TOP_CELLS + Long.numberOfTrailingZeros(rest)] = index / 2 + 1;
            }
        }
    }

    /** Does what {@link #settle} does for a grid in which anything may have changed. */
    boolean settleAll() {
        return settle(ALL_DIGITS);
    }

    /** Fills a cell of a settled grid, and does what {@link #settle} does. */
    boolean settleWith(int cell, int digit) {
        place(cell, digit);
        // What follows for this digit alone is known at once, and often spares the others a round.
        return settleDigit(2 * digit, 0, 0) && settle(0);
    }

    /**
     * Applies singles and locked candidates until nothing changes, and returns false on a contradiction.
     *
     * @param changed the digits that have lost a candidate other than by a cell being filled
     */
    private boolean settle(int changed) {
        long[] words = this.words;
        while (true) {
            long onceTop = 0;
            long onceBottom = 0;
            long twiceTop = 0;
            long twiceBottom = 0;
            for (int index = 0; index < PLACED; index += 2) {
                twiceTop |= onceTop & words[index];
                twiceBottom |= onceBottom & words[index + 1];
                onceTop |= words[index];
                onceBottom |= words[index + 1];
            }
            if (((openTop & ~onceTop) | (openBottom & ~onceBottom)) != 0) {
                return false;
            }
            long decidedTop = ~(openTop & twiceTop);
            long decidedBottom = ~(openBottom & twiceBottom);
            for (int index = 0; index < PLACED; index += 2) {
                long touched = (words[index] & decidedTop) | (words[index + 1] & decidedBottom);
                changed |= (int) (-touched >>> 63) << (index >> 1);
            }
            if (changed == 0) {
                return true;
            }
            for (; changed != 0; changed &= changed - 1) {
                if (!settleDigit(2 * Integer.numberOfTrailingZeros(changed), decidedTop, decidedBottom)) {
                    return false;
                }
            }
        }
    }

    /** Places one digit's naked singles, fits it to bands and stacks, and fills the cells that are alone in a row. */
    private boolean settleDigit(int index, long singleTop, long singleBottom) {
        long[] words = this.words;
        long top = words[index] & openTop;
        long bottom = words[index + 1] & openBottom;
        long fixedTop = (top & singleTop) | words[PLACED + index];
        long fixedBottom = (bottom & singleBottom) | words[PLACED + index + 1];
        top = (top & ~Bitboards.rowsOf(fixedTop)) | fixedTop;
        bottom = (bottom & ~Bitboards.rowsOf(fixedBottom)) | fixedBottom;
        long twoInARow = (fixedTop & (top - TOP_ROW_STARTS)) | (fixedBottom & (bottom - BOTTOM_ROW_STARTS));
        long reshaped;
        do {
            top = Bitboards.fitTopBands(top);
            bottom = Bitboards.fitBottomBand(bottom);
            long columns = Bitboards.fittingColumns(top, bottom);
            long lostTop = top & ~Bitboards.topCellsOf(columns);
            long lostBottom = bottom & ~Bitboards.bottomCellsOf(columns);
            reshaped = Bitboards.emptiedTriples(top, lostTop) | Bitboards.emptiedTriples(bottom, lostBottom);
            top ^= lostTop;
            bottom ^= lostBottom;
        } while (reshaped != 0);
        // A band with no room for the digit has emptied the others too.
        if (bottom == 0 || twoInARow != 0) {
            return false;
        }
        long freeTop = top & Bitboards.rowsOf(top & (top - TOP_ROW_STARTS));
        long freeBottom = bottom & Bitboards.rowsOf(bottom & (bottom - BOTTOM_ROW_STARTS));
        words[index] = freeTop;
        words[index + 1] = freeBottom;
        words[PLACED + index] = top ^ freeTop;
        words[PLACED + index + 1] = bottom ^ freeBottom;
        openTop &= ~(top ^ freeTop);
        openBottom &= ~(bottom ^ freeBottom);
        return true;
    }
}
