package org.whydoku.api.constraint;

import java.util.Arrays;

/** Numbers different rows of ints, all of one width, in the order in which they first come. */
final class Rows {
    private static final int FIRST_ROOM = 16;

    private final int width;
    private int[] entries;
    /** A hash table, at most half full, of one more than each row's number. */
    private int[] slots = new int[2 * FIRST_ROOM];

    private int count;

    Rows(int width) {
        this.width = width;
        entries = new int[FIRST_ROOM * width];
    }

    int count() {
        return count;
    }

    int get(int row, int column) {
        return entries[row * width + column];
    }

    /** Returns the number of a row, which it copies if it is new. */
    int numberOf(int[] row) {
        int slot = slotOf(row, 0);
        if (slots[slot] != 0) {
            return slots[slot] - 1;
        }
        System.arraycopy(row, 0, entries, count * width, width);
        slots[slot] = ++count;
        if (2 * count == slots.length) {
            grow();
        }
        return count - 1;
    }

    private void grow() {
        entries = Arrays.copyOf(entries, 2 * entries.length);
        slots = new int[2 * slots.length];
        for (int row = 0; row < count; row++) {
            slots[slotOf(entries, row * width)] = row + 1;
        }
    }

    /** Returns the slot that has the row which starts at an index, or else the free one where it belongs. */
    private int slotOf(int[] source, int start) {
        int hash = 0;
        for (int index = start; index < start + width; index++) {
            hash = (hash + source[index]) * 0x9E3779B9;
        }
        int mask = slots.length - 1;
        int slot = hash >>> Integer.numberOfLeadingZeros(mask);
        while (slots[slot] != 0 && !matches(slots[slot] - 1, source, start)) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private boolean matches(int row, int[] source, int start) {
        int difference = 0;
        for (int column = 0; column < width; column++) {
            difference |= get(row, column) ^ source[start + column];
        }
        return difference == 0;
    }
}
