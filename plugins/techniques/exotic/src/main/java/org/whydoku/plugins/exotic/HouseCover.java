package org.whydoku.plugins.exotic;

import java.util.Arrays;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;

/** Finds the fewest houses that hold a few cells, which is how often one digit can stand in those cells at most. */
final class HouseCover {
    private final Geometry geometry;
    private final long[] inHouse;
    private final int[] cells = new int[Long.SIZE];
    private final int[] chosen = new int[Long.SIZE];
    private int count;

    private HouseCover(Board board) {
        geometry = board.geometry();
        inHouse = new long[geometry.houseCount()];
    }

    /** Returns the board's one instance, with no cells listed. */
    static HouseCover on(Board board) {
        HouseCover cover = board.shared(HouseCover.class, HouseCover::new);
        Arrays.fill(cover.inHouse, 0);
        cover.count = 0;
        return cover;
    }

    /** Lists a cell, of at most 64, and returns the bit that stands for it. */
    long add(int cell) {
        long bit = 1L << count;
        cells[count++] = cell;
        for (int index = 0; index < geometry.houseCountOf(cell); index++) {
            inHouse[geometry.houseOf(cell, index)] |= bit;
        }
        return bit;
    }

    /** Returns the size of the smallest cover of these listed cells, or {@code most + 1} if it would be larger. */
    int fewest(long listed, int most) {
        int size = apart(listed);
        while (size <= most && !covers(listed, 0, size)) {
            size++;
        }
        return Math.min(size, most + 1);
    }

    /** Returns a house of the cover that {@link #fewest} found last. */
    int house(int index) {
        return chosen[index];
    }

    /** Counts some of the cells of which no two share a house: no cover is smaller. */
    int apart(long listed) {
        int found = 0;
        for (long rest = listed; rest != 0; found++) {
            int cell = cells[Long.numberOfTrailingZeros(rest)];
            for (int index = 0; index < geometry.houseCountOf(cell); index++) {
                rest &= ~inHouse[geometry.houseOf(cell, index)];
            }
        }
        return found;
    }

    private boolean covers(long open, int used, int size) {
        if (open == 0 || used == size) {
            return open == 0;
        }
        int cell = cells[Long.numberOfTrailingZeros(open)];
        for (int index = 0; index < geometry.houseCountOf(cell); index++) {
            chosen[used] = geometry.houseOf(cell, index);
            if (covers(open & ~inHouse[chosen[used]], used + 1, size)) {
                return true;
            }
        }
        return false;
    }
}
