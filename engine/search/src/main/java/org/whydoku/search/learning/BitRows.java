package org.whydoku.search.learning;

import java.util.Arrays;

/** Sets of small numbers, as rows of words in one array, so that joining two takes no branch. */
final class BitRows {
    /** The number of words in a row. */
    final int width;

    private final long[] words;

    BitRows(int rows, int bits) {
        width = (bits + Long.SIZE - 1) / Long.SIZE;
        words = new long[rows * width];
    }

    long word(int row, int word) {
        return words[row * width + word];
    }

    /** Returns a word, and empties it. */
    long take(int row, int word) {
        long bits = word(row, word);
        words[row * width + word] = 0;
        return bits;
    }

    boolean has(int row, int bit) {
        return (word(row, bit >> 6) & (1L << bit)) != 0;
    }

    void set(int row, int bit) {
        words[row * width + (bit >> 6)] |= 1L << bit;
    }

    void unset(int row, int bit) {
        words[row * width + (bit >> 6)] &= ~(1L << bit);
    }

    /** Adds to a row one of other rows, which have the same width. */
    void or(int row, BitRows others, int otherRow) {
        for (int word = 0; word < width; word++) {
            words[row * width + word] |= others.words[otherRow * width + word];
        }
    }

    void clear() {
        Arrays.fill(words, 0);
    }
}
