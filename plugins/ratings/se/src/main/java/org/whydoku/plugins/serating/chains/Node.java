package org.whydoku.plugins.serating.chains;

/** A candidate that is on or off, packed so that the two are neighbours. */
final class Node {
    private Node() {}

    static int on(int candidate) {
        return candidate << 1 | 1;
    }

    static int off(int candidate) {
        return candidate << 1;
    }

    static boolean isOn(int node) {
        return (node & 1) != 0;
    }

    static int candidate(int node) {
        return node >> 1;
    }

    static int opposite(int node) {
        return node ^ 1;
    }

    /** Spreads a number over 64 bits, so that sums of such hashes tell sets apart. */
    static long hash(long number) {
        long mixed = (number + 1) * 0x9e3779b97f4a7c15L;
        mixed = (mixed ^ mixed >>> 32) * 0xd6e8feb86659fd93L;
        return mixed ^ mixed >>> 32;
    }
}
