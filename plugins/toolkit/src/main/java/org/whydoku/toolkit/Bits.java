package org.whydoku.toolkit;

import org.whydoku.api.grid.Geometry;

/**
 * The members of a mask, rising, for a for-each loop. The arrays are shared: read them, never change them. Masks of a
 * grid up to 9x9 come from a table, and allocate nothing.
 *
 * <pre>{@code
 * for (int digit : Bits.digits(board.candidates(cell))) { ... }
 * for (int place : Bits.indexes(board.positions(house, digit))) { ... }
 * }</pre>
 */
public final class Bits {
    private static final int TABLED = 1 << 9;
    private static final int[][] INDEXES = table(0);
    private static final int[][] DIGITS = table(1);

    private Bits() {}

    /** Returns the digits of a set of digits. */
    public static int[] digits(int digits) {
        return digits >= 0 && digits < TABLED ? DIGITS[digits] : members(Integer.toUnsignedLong(digits), 1);
    }

    /** Returns the numbers of the bits that are set, counted from 0, such as the places of a digit in a house. */
    public static int[] indexes(int mask) {
        return mask >= 0 && mask < TABLED ? INDEXES[mask] : members(Integer.toUnsignedLong(mask), 0);
    }

    /** Returns the numbers of the bits that are set, in a new array. */
    public static int[] indexes(long mask) {
        return members(mask, 0);
    }

    /** Returns the cells at some places of a house, in a new array. */
    public static int[] cells(Geometry geometry, int house, int places) {
        int[] cells = members(places, 0);
        for (int index = 0; index < cells.length; index++) {
            cells[index] = geometry.cellAt(house, cells[index]);
        }
        return cells;
    }

    /** Returns the mask without its lowest bit. */
    public static int withoutFirst(int mask) {
        return mask & (mask - 1);
    }

    private static int[][] table(int first) {
        int[][] table = new int[TABLED][];
        for (int mask = 0; mask < TABLED; mask++) {
            table[mask] = members(mask, first);
        }
        return table;
    }

    private static int[] members(long mask, int first) {
        int[] members = new int[Long.bitCount(mask)];
        int next = 0;
        for (long rest = mask; rest != 0; rest &= rest - 1) {
            members[next++] = first + Long.numberOfTrailingZeros(rest);
        }
        return members;
    }
}
