package org.whydoku.plugins.drawn.net;

import org.jspecify.annotations.Nullable;
import org.whydoku.plugins.drawn.rules.Rule;

/** One link of a net. */
final class Move {
    enum Kind {
        SUPPOSITION,
        HOLDS,
        NARROWS,
        LEMMA,
        CONTRADICTION
    }

    final Kind kind;
    /** Those of which one holds, or the one that is supposed. */
    final int[] candidates;
    /** The cited truth, where there is neither a rule nor a lemma. */
    final int truth;

    final @Nullable Rule rule;
    final @Nullable Refutation lemma;
    /** Where the candidates that it rules out begin on the trail. */
    final int trailStart;

    Move(Kind kind, int[] candidates, int truth, @Nullable Rule rule, @Nullable Refutation lemma, int trailStart) {
        this.kind = kind;
        this.candidates = candidates;
        this.truth = truth;
        this.rule = rule;
        this.lemma = lemma;
        this.trailStart = trailStart;
    }
}
