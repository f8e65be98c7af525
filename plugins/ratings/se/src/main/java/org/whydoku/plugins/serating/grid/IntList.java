package org.whydoku.plugins.serating.grid;

import java.util.Arrays;

/** A growing list of ints, which a search keeps and refills. */
public final class IntList {
    private int[] items = new int[8];
    private int size;

    public void add(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, 2 * size);
        }
        items[size++] = item;
    }

    public int get(int index) {
        return items[index];
    }

    public void set(int index, int item) {
        items[index] = item;
    }

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }

    /** Drops all but the first items. */
    public void truncate(int kept) {
        size = kept;
    }

    /** Sorts the items, and keeps one of each. */
    public void sortDistinct() {
        Arrays.sort(items, 0, size);
        int kept = 0;
        for (int index = 0; index < size; index++) {
            if (kept == 0 || items[index] != items[kept - 1]) {
                items[kept++] = items[index];
            }
        }
        size = kept;
    }

    public int[] toArray() {
        return Arrays.copyOf(items, size);
    }
}
