package org.whydoku.toolkit.net;

/** What may be concluded from an assumption in one move. Each kind includes the ones before it. */
public enum Inference {
    /** Singles in sets that have two candidates on the board, so that every move has one cause. */
    STRONG_LINKS(1),
    /** All naked and hidden singles. */
    SINGLES(1),
    /** Singles, locked candidates, and naked sets, hidden sets and fish of two or three. */
    PATTERNS(3);

    /** The most candidates that a truth may have left to take part in a move. */
    final int width;

    Inference(int width) {
        this.width = width;
    }
}
