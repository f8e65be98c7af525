package org.whydoku.engine.board;

import org.whydoku.api.grid.Geometry;

/**
 * Where each cell sits in each of its houses, as linked lists of packed words. Over an array of three, the compiler's
 * set-up for a counted loop costs more than the loop.
 */
final class Seats {
    private static final int HOUSE_SHIFT = 5;
    private static final int NEXT_SHIFT = 32;

    /** The first seat of each cell, and then the others. The last word is 0, which ends every list. */
    private final long[] words;

    Seats(Geometry geometry) {
        int free = geometry.cellCount();
        words = new long[geometry.houseCount() * geometry.size() + 1];
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            int at = cell;
            int[] houses = geometry.housesOf(cell);
            for (int index = 0; index < houses.length; index++) {
                int next = index + 1 < houses.length ? free++ : words.length - 1;
                words[at] = (long) next << NEXT_SHIFT
                        | houses[index] << HOUSE_SHIFT
                        | geometry.indexIn(houses[index], cell);
                at = next;
            }
        }
    }

    static int house(long seat) {
        return (int) seat >> HOUSE_SHIFT;
    }

    /** Returns the cell's bit in the house. A shift reads only the low five bits of its distance. */
    static int bit(long seat) {
        return 1 << (int) seat;
    }

    /** Returns the cell's first seat. */
    long of(int cell) {
        return words[cell];
    }

    /** Returns the cell's next seat, or 0. */
    long next(long seat) {
        return words[(int) (seat >>> NEXT_SHIFT)];
    }
}
