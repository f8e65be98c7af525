package org.whydoku.testkit;

import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;
import org.whydoku.search.TrueCandidates;

/** A second opinion beside the checker's, from search: which conclusions would lose a solution of one position. */
final class Soundness {
    private static final long EFFORT = 20_000;

    private final TrueCandidates truth;

    Soundness(Position position) {
        truth = new Counter(new Cancellation()).trueCandidates(position, EFFORT);
    }

    boolean allows(int[] placements, int[] eliminations) {
        boolean sound = true;
        for (int removed : eliminations) {
            sound &= !Digits.has(truth.witnessed(Candidate.cell(removed)), Candidate.digit(removed));
        }
        for (int placed : placements) {
            sound &= (truth.witnessed(Candidate.cell(placed)) & ~Digits.of(Candidate.digit(placed))) == 0;
        }
        return sound;
    }
}
