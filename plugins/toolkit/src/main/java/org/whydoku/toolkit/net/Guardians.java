package org.whydoku.toolkit.net;

import org.whydoku.api.grid.Candidate;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;

/** Candidates of which one is true, since without them all a pattern would be left that cannot be. Immutable. */
public final class Guardians {
    final int[] candidates;
    private final Proof proof;

    /** Takes the candidates, and what refutes a state without them. */
    public Guardians(int[] candidates, Proof proof) {
        this.candidates = candidates.clone();
        this.proof = proof;
    }

    /** Returns a copy of the {@link Candidate}s. */
    public int[] candidates() {
        return candidates.clone();
    }

    /** Returns the refutation of a state without them. */
    public Proof proof() {
        return proof;
    }

    /** Returns the claim that one of them is true, which in a chain speaks of those that are left. */
    public Claim claim() {
        return Claim.holds(candidates, proof);
    }
}
