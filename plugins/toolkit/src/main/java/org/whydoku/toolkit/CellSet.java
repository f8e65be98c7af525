package org.whydoku.toolkit;

import java.util.Arrays;
import org.whydoku.api.grid.Geometry;

/**
 * A mutable set of cells of one grid. Only the constructor and {@link #toArray} allocate, so a search keeps its sets and
 * refills them. Sets that meet in one call must be of the same grid size.
 *
 * <pre>{@code
 * targets.setAnd(peers.of(first), peers.of(second)).and(places.of(digit));
 * for (int cell = targets.first(); cell >= 0; cell = targets.after(cell)) { ... }
 * }</pre>
 */
public final class CellSet {
    private static final int INLINE_CELLS = 2 * Long.SIZE;
    private static final long[] NONE = {};

    // Grids up to 11x11 fit in two fields, which spares them every loop.
    private long low;
    private long high;
    private final long[] rest;

    /** Makes an empty set. */
    public CellSet(Geometry geometry) {
        this(geometry.cellCount());
    }

    private CellSet(int capacity) {
        int beyond = capacity - INLINE_CELLS;
        rest = beyond > 0 ? new long[(beyond + Long.SIZE - 1) / Long.SIZE] : NONE;
    }

    /** Makes an empty set that holds the numbers of houses in place of cells. */
    public static CellSet ofHouses(Geometry geometry) {
        return new CellSet(geometry.houseCount());
    }

    /** Makes an array of empty sets. */
    public static CellSet[] array(Geometry geometry, int length) {
        CellSet[] sets = new CellSet[length];
        for (int index = 0; index < length; index++) {
            sets[index] = new CellSet(geometry);
        }
        return sets;
    }

    /** Removes every cell. */
    public CellSet clear() {
        low = 0;
        high = 0;
        for (int word = 0; word < rest.length; word++) {
            rest[word] = 0;
        }
        return this;
    }

    /** Adds a cell. */
    public CellSet add(int cell) {
        if (cell < Long.SIZE) {
            low |= 1L << cell;
        } else if (cell < INLINE_CELLS) {
            high |= 1L << cell;
        } else {
            rest[(cell - INLINE_CELLS) >> 6] |= 1L << cell;
        }
        return this;
    }

    /** Removes a cell. */
    public CellSet remove(int cell) {
        if (cell < Long.SIZE) {
            low &= ~(1L << cell);
        } else if (cell < INLINE_CELLS) {
            high &= ~(1L << cell);
        } else {
            rest[(cell - INLINE_CELLS) >> 6] &= ~(1L << cell);
        }
        return this;
    }

    /** Becomes a copy of the other set. */
    public CellSet set(CellSet other) {
        return setAnd(other, other);
    }

    /** Becomes the cells that are in both sets. */
    public CellSet setAnd(CellSet first, CellSet second) {
        low = first.low & second.low;
        high = first.high & second.high;
        for (int word = 0; word < rest.length; word++) {
            rest[word] = first.rest[word] & second.rest[word];
        }
        return this;
    }

    /** Becomes the cells that are in either set. */
    public CellSet setOr(CellSet first, CellSet second) {
        low = first.low | second.low;
        high = first.high | second.high;
        for (int word = 0; word < rest.length; word++) {
            rest[word] = first.rest[word] | second.rest[word];
        }
        return this;
    }

    /** Becomes the cells of the first set that are not in the second. */
    public CellSet setAndNot(CellSet first, CellSet second) {
        low = first.low & ~second.low;
        high = first.high & ~second.high;
        for (int word = 0; word < rest.length; word++) {
            rest[word] = first.rest[word] & ~second.rest[word];
        }
        return this;
    }

    /** Keeps only the cells that the other set has too. */
    public CellSet and(CellSet other) {
        return setAnd(this, other);
    }

    /** Adds the other set's cells. */
    public CellSet or(CellSet other) {
        return setOr(this, other);
    }

    /** Removes the other set's cells. */
    public CellSet andNot(CellSet other) {
        return setAndNot(this, other);
    }

    /** Returns whether the set holds the cell. */
    public boolean has(int cell) {
        return (word(cell >> 6) & (1L << cell)) != 0;
    }

    /** Returns whether the set holds no cell. */
    public boolean isEmpty() {
        return !intersects(this);
    }

    /** Returns whether the sets share a cell. */
    public boolean intersects(CellSet other) {
        return intersects(other, other);
    }

    /** Returns whether some cell is in all three sets. */
    public boolean intersects(CellSet second, CellSet third) {
        long common = (low & second.low & third.low) | (high & second.high & third.high);
        for (int word = 0; word < rest.length; word++) {
            common |= rest[word] & second.rest[word] & third.rest[word];
        }
        return common != 0;
    }

    /** Returns whether every cell of the other set is in this one. */
    public boolean containsAll(CellSet other) {
        long outside = (other.low & ~low) | (other.high & ~high);
        for (int word = 0; word < rest.length; word++) {
            outside |= other.rest[word] & ~rest[word];
        }
        return outside == 0;
    }

    /** Returns whether the sets hold the same cells. */
    public boolean sameAs(CellSet other) {
        return low == other.low && high == other.high && Arrays.equals(rest, other.rest);
    }

    /** Returns the number of cells. */
    public int count() {
        int count = Long.bitCount(low) + Long.bitCount(high);
        for (long word : rest) {
            count += Long.bitCount(word);
        }
        return count;
    }

    /** Returns the lowest cell, or -1. */
    public int first() {
        return after(-1);
    }

    /** Returns the lowest cell above this one, or -1. */
    public int after(int cell) {
        long wanted = -1L << (cell + 1);
        for (int word = (cell + 1) >> 6; word < wordCount(); word++) {
            long bits = word(word) & wanted;
            if (bits != 0) {
                return (word << 6) + Long.numberOfTrailingZeros(bits);
            }
            wanted = -1L;
        }
        return -1;
    }

    /** Returns how many 64-bit words the set has: at least two. */
    public int wordCount() {
        return 2 + rest.length;
    }

    /** Returns the bits of the cells from {@code 64 * index} on. */
    public long word(int index) {
        return index == 0 ? low : index == 1 ? high : rest[index - 2];
    }

    /** Returns the cells, rising. */
    public int[] toArray() {
        int[] cells = new int[count()];
        int next = 0;
        for (int cell = first(); cell >= 0; cell = after(cell)) {
            cells[next++] = cell;
        }
        return cells;
    }

    @Override
    public String toString() {
        return Arrays.toString(toArray());
    }
}
