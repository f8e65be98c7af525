package org.whydoku.toolkit.net;

import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;

/** One inference of a {@link Refutation}. */
public sealed interface Move {

    /** Returns the move as a claim of a chain. */
    Claim claim();

    /** A candidate is true, as the last one of a truth. */
    record Forced(int candidate, int truth) implements Move {
        @Override
        public Claim claim() {
            return Claim.forced(candidate, truth);
        }
    }

    /** A candidate is false, because assuming it leads to a contradiction. */
    record Lemma(Refutation refutation) implements Move {
        @Override
        public Claim claim() {
            return refutation.claim();
        }
    }

    /** One of a few places of a digit is true, as the last ones of a truth, so all that sees them all is false. */
    final class Locked implements Move {
        private final int[] group;
        private final int truth;

        Locked(int[] group, int truth) {
            this.group = group;
            this.truth = truth;
        }

        /** Returns the house and digit that are down to the group. */
        public int truth() {
            return truth;
        }

        @Override
        public Claim claim() {
            return Claim.holds(group, Proof.empty(truth));
        }
    }
}
