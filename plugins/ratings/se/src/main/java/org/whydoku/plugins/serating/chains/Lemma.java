package org.whydoku.plugins.serating.chains;

import org.jspecify.annotations.Nullable;

/** A pattern or an inner chain as a stalled branch used it. */
final class Lemma {
    /** The first entry after the stall: the lemma rests on earlier ones only. */
    final int stall;

    final int[] removals;
    /** Null for a pattern. */
    final @Nullable Deduction chain;

    final @Nullable Evidence evidence;

    Lemma(int stall, int[] removals, @Nullable Deduction chain, @Nullable Evidence evidence) {
        this.stall = stall;
        this.removals = removals;
        this.chain = chain;
        this.evidence = evidence;
    }
}
