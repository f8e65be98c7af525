package org.whydoku.plugins.drawn.net;

/** A queue of small numbers that holds each at most once. */
final class Agenda {
    private final int[] ring;
    private final boolean[] queued;
    private int head;
    private int size;

    Agenda(int limit) {
        ring = new int[Integer.highestOneBit(limit | 1) * 2];
        queued = new boolean[limit];
    }

    boolean isEmpty() {
        return size == 0;
    }

    void add(int number) {
        if (!queued[number]) {
            queued[number] = true;
            ring[(head + size++) & (ring.length - 1)] = number;
        }
    }

    int take() {
        int number = ring[head];
        head = (head + 1) & (ring.length - 1);
        size--;
        queued[number] = false;
        return number;
    }

    void clear() {
        while (!isEmpty()) {
            take();
        }
    }
}
