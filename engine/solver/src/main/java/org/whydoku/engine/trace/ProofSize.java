package org.whydoku.engine.trace;

import java.util.List;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;

/**
 * How much there is to read in a step's proof.
 *
 * @param moves its claims, nested ones included
 * @param sets the cells and houses that they cite
 */
public record ProofSize(int moves, int sets) {
    public static ProofSize of(Step step) {
        return of(step.claims());
    }

    /** Returns the most moves, and the most sets, that any of the steps has. */
    public static ProofSize largest(List<Step> steps) {
        ProofSize largest = new ProofSize(0, 0);
        for (Step step : steps) {
            ProofSize size = of(step);
            largest = new ProofSize(Math.max(largest.moves, size.moves), Math.max(largest.sets, size.sets));
        }
        return largest;
    }

    public boolean isWithin(ProofSize limit) {
        return moves <= limit.moves && sets <= limit.sets;
    }

    private static ProofSize of(List<Claim> claims) {
        int moves = 0;
        int sets = 0;
        for (Claim claim : claims) {
            Proof proof = claim.proof();
            ProofSize inner = of(proof.claims());
            moves += 1 + inner.moves;
            sets += proof.truths().length + proof.cells().length + inner.sets;
        }
        return new ProofSize(moves, sets);
    }
}
