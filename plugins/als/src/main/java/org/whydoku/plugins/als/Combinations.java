package org.whydoku.plugins.als;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.toolkit.als.AlmostLockedSet;
import org.whydoku.toolkit.links.StrongLink;

/** The cases of an {@link AlignedExclusion}: why no digit of the partner cells goes with the target. */
final class Combinations implements Pattern {
    /** Puts every triple after every pair. */
    private static final int THIRD_CELL_COMPLEXITY = 100;

    private final Board board;
    private final Exclusions exclusions;
    private final int target;
    private final int[] partners;
    private final List<Claim> cases = new ArrayList<>();
    private final List<AlmostLockedSet> sets = new ArrayList<>();
    private int setCells;

    private Combinations(Board board, Exclusions exclusions, int target, int... partners) {
        this.board = board;
        this.exclusions = exclusions;
        this.target = target;
        this.partners = partners;
    }

    static Combinations ofPair(Board board, Exclusions exclusions, int target, int second) {
        Combinations pair = new Combinations(board, exclusions, target, second);
        pair.exclude(target, second, board.candidates(second), pair.cases);
        pair.cases.add(emptied(second));
        return pair;
    }

    /** {@code secondLeft} and {@code thirdLeft} are the digits of those cells that the target alone does not exclude. */
    static Combinations ofTriple(
            Board board, Exclusions exclusions, int target, int second, int secondLeft, int third, int thirdLeft) {
        Combinations triple = new Combinations(board, exclusions, target, second, third);
        triple.exclude(target, second, board.candidates(second) & ~secondLeft, triple.cases);
        triple.exclude(target, third, board.candidates(third) & ~thirdLeft, triple.cases);
        for (int digit : Digits.toArray(secondLeft)) {
            List<Claim> inner = new ArrayList<>();
            triple.exclude(Candidate.of(second, digit), third, thirdLeft, inner);
            inner.add(emptied(third));
            triple.cases.add(Claim.fails(Candidate.of(second, digit), Proof.chain(inner)));
        }
        triple.cases.add(emptied(second));
        return triple;
    }

    /** Returns false if the cells alone exclude each other, which makes them a subset or a wing. */
    boolean usesSet() {
        return !sets.isEmpty();
    }

    @Override
    public int complexity() {
        return setCells + (partners.length - 1) * THIRD_CELL_COMPLEXITY;
    }

    @Override
    public void describe(StepBuilder step) {
        step.eliminate(Candidate.cell(target), Candidate.digit(target))
                .claim(Claim.fails(target, Proof.chain(cases)))
                .markCell("base", Candidate.cell(target))
                .digits("base", Digits.of(Candidate.digit(target)));
        for (AlmostLockedSet set : sets) {
            set.mark(step, "sets");
        }
        for (int partner : partners) {
            step.markCell("partners", partner).markCandidates("partners", partner, board.candidates(partner));
        }
        step.variant(partners.length == 1 ? "pair" : "triple");
    }

    private void exclude(int assumed, int cell, int digits, List<Claim> claims) {
        for (int digit : Digits.toArray(digits)) {
            StrongLink reason = exclusions.reason(assumed, Candidate.of(cell, digit));
            if (reason != null) {
                claims.add(Claim.fails(Candidate.of(cell, digit), reason.proof()));
                sets.add(reason.set());
                setCells += reason.truthCount();
            }
        }
    }

    private static Claim emptied(int cell) {
        return Claim.contradiction(Proof.empty(Truth.ofCell(cell)));
    }
}
