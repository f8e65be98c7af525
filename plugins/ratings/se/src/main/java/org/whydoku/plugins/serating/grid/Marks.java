package org.whydoku.plugins.serating.grid;

import java.util.Arrays;

/** A set of small numbers that is emptied in constant time. */
public final class Marks {
    private int[] stamps;
    private int stamp = 1;

    public Marks(int limit) {
        stamps = new int[limit];
    }

    public void clear() {
        if (++stamp == Integer.MAX_VALUE) {
            Arrays.fill(stamps, 0);
            stamp = 1;
        }
    }

    /** Empties the set and makes room for numbers below the limit. */
    public void clear(int limit) {
        if (stamps.length < limit) {
            stamps = new int[2 * limit];
        }
        clear();
    }

    /** Adds a number, and returns whether it is new. */
    public boolean add(int number) {
        if (stamps[number] == stamp) {
            return false;
        }
        stamps[number] = stamp;
        return true;
    }

    public boolean has(int number) {
        return stamps[number] == stamp;
    }
}
