package org.whydoku.toolkit.net;

/** What a {@link Net} may conclude from an assumption. Each kind includes the ones before it. */
public enum Inference {
    /** Singles in sets that have two candidates on the board, so that every move has one cause. */
    STRONG_LINKS,
    /** All naked and hidden singles. */
    SINGLES,
    /** Singles, and up to three places of a digit that lie where two houses meet. */
    LOCKED_CANDIDATES
}
