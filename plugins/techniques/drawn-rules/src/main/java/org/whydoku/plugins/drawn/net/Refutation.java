package org.whydoku.plugins.drawn.net;

import java.util.BitSet;
import java.util.List;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;

/** The proof that a candidate is false, cut down to the moves that it needs. */
final class Refutation {
    final int candidate;
    final List<Claim> claims;
    /** The candidates, ruled out under outer suppositions, that it rests on. */
    final BitSet premises;
    /** The moves to read, those of lemmas included. One that cites a derived total counts double. */
    final int length;
    /** Whether each move follows from the one before it and the supposition alone. */
    final boolean isChain;

    Refutation(int candidate, List<Claim> claims, BitSet premises, int length, boolean isChain) {
        this.candidate = candidate;
        this.claims = claims;
        this.premises = premises;
        this.length = length;
        this.isChain = isChain;
    }

    Claim toClaim() {
        return Claim.fails(candidate, Proof.chain(claims));
    }
}
