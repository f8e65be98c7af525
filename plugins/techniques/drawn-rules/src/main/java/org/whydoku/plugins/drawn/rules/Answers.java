package org.whydoku.plugins.drawn.rules;

/**
 * What a rule has lately said of its cells' candidates. One step changes little, so the nets and trials of the next ask
 * nearly the same again.
 */
final class Answers {
    /** Most rules are asked a few times and dropped, and are not worth a table. */
    private static final int ASKED_BEFORE_KEEPING = 200;

    private static final int SLOT_BITS = 11;
    private static final int QUESTION = 0;
    private static final int SUPPORTED = 1;
    private static final int NEEDED = 2;
    private static final int STRIDE = 3;

    private final int[] cells;
    private final int size;
    private long[] table = {};
    private int asked;
    private int needed;

    Answers(int[] cells, int size) {
        this.cells = cells;
        this.size = size;
    }

    /** Does as {@link Edges#support}, and asks the edges only what is new. */
    boolean support(Edges edges, int[] live, int[] supported) {
        if (table.length == 0) {
            if (cells.length * size < Long.SIZE && ++asked == ASKED_BEFORE_KEEPING) {
                table = new long[STRIDE << SLOT_BITS];
            }
            boolean filled = edges.support(live, supported);
            needed = edges.needed();
            return filled;
        }
        long question = 0;
        for (int cell : cells) {
            question = question << size | live[cell];
        }
        // An unused slot says that no candidates have no filling, which is true.
        int slot = STRIDE * (int) ((question * 0x9E37_79B9_7F4A_7C15L) >>> (Long.SIZE - SLOT_BITS));
        if (table[slot + QUESTION] != question) {
            table[slot + QUESTION] = question;
            table[slot + SUPPORTED] = edges.support(live, supported) ? pack(supported) : 0;
            table[slot + NEEDED] = edges.needed();
        }
        long packed = table[slot + SUPPORTED];
        for (int layer = 0; layer < cells.length; layer++) {
            supported[layer] = (int) (packed >>> (layer * size)) & ((1 << size) - 1);
        }
        needed = (int) table[slot + NEEDED];
        return packed != 0;
    }

    /** Returns the digits that every filling has, as of the latest question. */
    int needed() {
        return needed;
    }

    private long pack(int[] supported) {
        long packed = 0;
        for (int layer = 0; layer < cells.length; layer++) {
            packed |= (long) supported[layer] << (layer * size);
        }
        return packed;
    }
}
