package org.whydoku.toolkit;

import org.whydoku.api.grid.Geometry;

/**
 * Finds k masks whose union has k bits. With a house's cells as masks of digits that is a naked subset, with its digits
 * as masks of places a hidden subset, and with a digit's rows as masks of columns a fish.
 *
 * <p>Fill {@link #masks}, call {@link #start}, then {@link #next} until it returns false. Choices come by rising bit
 * mask of their indexes, and nothing is allocated.
 */
public final class UnionSearch {
    private final int[] masks = new int[Geometry.MAX_SIZE];
    private final int[] untried = new int[Geometry.MAX_SIZE + 1];
    private final int[] chosen = new int[Geometry.MAX_SIZE + 1];
    private final int[] unions = new int[Geometry.MAX_SIZE + 1];
    private int usable;
    private int size;
    private int depth;
    private int tried;

    /** Returns the array to fill before {@link #start}. */
    public int[] masks() {
        return masks;
    }

    /** Starts on the first {@code count} masks, leaving out those with fewer than {@code minBits} bits. */
    public void start(int count, int subsetSize, int minBits) {
        usable = 0;
        for (int index = 0; index < count; index++) {
            int bits = Integer.bitCount(masks[index]);
            // By the sign bit, since a branch here is as often wrong as right.
            usable |= (~((bits - minBits) | (subsetSize - bits)) >>> 31) << index;
        }
        size = subsetSize;
        depth = Integer.bitCount(usable) < size ? -1 : 0;
        untried[0] = usable;
        tried = count;
    }

    /** Moves to the next choice, and returns whether there is one. */
    public boolean next() {
        while (depth >= 0) {
            if (untried[depth] == 0) {
                depth--;
                continue;
            }
            int bit = Integer.lowestOneBit(untried[depth]);
            untried[depth] ^= bit;
            tried++;
            int union = unions[depth] | masks[Integer.numberOfTrailingZeros(bit)];
            if (Integer.bitCount(union) <= size) {
                chosen[depth + 1] = chosen[depth] | bit;
                unions[depth + 1] = union;
                if (depth + 1 < size) {
                    untried[++depth] = usable & (bit - 1);
                } else if (Integer.bitCount(union) == size) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns the indexes of the current choice, as a mask. */
    public int chosen() {
        return chosen[size];
    }

    /** Returns the union of the current choice. */
    public int union() {
        return unions[size];
    }

    /** Returns the work done since {@link #start}, to be charged to a budget. */
    public int work() {
        return tried;
    }
}
