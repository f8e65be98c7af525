package org.whydoku.engine.trace;

import java.util.BitSet;
import java.util.List;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Truth;

/**
 * How much there is to read in a step's proof.
 *
 * @param moves its claims, nested ones included
 * @param sets the different cells, and digits in houses, that they cite: a loop repeats its moves but is read once
 */
public record ProofSize(int moves, int sets) {
    public static ProofSize of(Step step) {
        BitSet sets = new BitSet();
        return new ProofSize(count(step.claims(), sets), sets.cardinality());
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

    private static int count(List<Claim> claims, BitSet sets) {
        int moves = claims.size();
        for (Claim claim : claims) {
            for (int truth : claim.proof().truths()) {
                sets.set(truth);
            }
            for (int cell : claim.proof().cells()) {
                sets.set(Truth.ofCell(cell));
            }
            moves += count(claim.proof().claims(), sets);
        }
        return moves;
    }
}
