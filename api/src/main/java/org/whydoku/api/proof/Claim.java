package org.whydoku.api.proof;

import org.whydoku.api.grid.Candidate;

/**
 * A statement about some {@link Candidate}s, with a proof that its opposite is impossible. Immutable.
 *
 * <p>Claims are checked in order against a working copy of the candidates, in which a filled cell has its digit as its
 * one candidate. Each accepted claim changes that copy for the claims after it.
 */
public final class Claim {
    private final boolean holds;
    private final int[] candidates;
    private final Proof proof;

    private Claim(boolean holds, int[] candidates, Proof proof) {
        this.holds = holds;
        this.candidates = candidates;
        this.proof = proof;
    }

    /**
     * Claims that at least one of the candidates is true. The proof must refute the state without them. Afterwards,
     * everything that conflicts with all of those that are still live is removed; if none is live, the state is refuted.
     */
    public static Claim holds(int[] candidates, Proof proof) {
        return new Claim(true, candidates.clone(), proof);
    }

    /** Claims that one candidate is true. */
    public static Claim holds(int candidate, Proof proof) {
        return new Claim(true, new int[] {candidate}, proof);
    }

    /** Claims that a candidate is true because it is the last one left in a {@link Truth}. */
    public static Claim forced(int candidate, int truth) {
        return holds(candidate, Proof.empty(truth));
    }

    /**
     * Claims that each of the candidates is false. For each in turn, the proof must refute the state in which it is
     * assumed, that is, without all that conflicts with it. Afterwards they are removed.
     */
    public static Claim fails(int[] candidates, Proof proof) {
        return new Claim(false, candidates.clone(), proof);
    }

    /** Claims that one candidate is false. */
    public static Claim fails(int candidate, Proof proof) {
        return new Claim(false, new int[] {candidate}, proof);
    }

    /** Claims that the state is impossible as it stands: the usual end of a {@link Proof#chain}. */
    public static Claim contradiction(Proof proof) {
        return new Claim(true, new int[0], proof);
    }

    /** Returns true for "at least one is true" and false for "each is false". */
    public boolean isHolds() {
        return holds;
    }

    /** Returns a copy of the candidates. */
    public int[] candidates() {
        return candidates.clone();
    }

    /** Returns the refutation of the opposite. */
    public Proof proof() {
        return proof;
    }
}
