package org.whydoku.plugins.drawn.net;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.whydoku.api.grid.Candidate;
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

    /** Returns whether the other fails by the very same moves, or is of the same cell and not much longer. */
    boolean goesWith(Refutation other) {
        return Candidate.cell(candidate) == Candidate.cell(other.candidate)
                ? other.length <= 2 * length
                : claims.size() == other.claims.size()
                        && IntStream.range(0, claims.size())
                                .allMatch(index -> areAlike(claims.get(index), other.claims.get(index)));
    }

    private static boolean areAlike(Claim one, Claim other) {
        return Arrays.equals(one.candidates(), other.candidates())
                && Arrays.equals(one.proof().truths(), other.proof().truths())
                && Arrays.equals(one.proof().diagrams(), other.proof().diagrams())
                && one.proof().totals().equals(other.proof().totals());
    }

    Claim toClaim() {
        return Claim.fails(candidate, Proof.chain(claims));
    }
}
