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
    private final List<Integer> trios = new ArrayList<>();
    private int setCells;

    /** Lists why the target goes with no digit of one partner. */
    Combinations(Board board, Exclusions exclusions, int target, int second) {
        this(board, exclusions, target, new int[] {second});
        exclude(target, second, board.candidates(second), cases);
        cases.add(emptied(second));
    }

    /** {@code secondLeft} and {@code thirdLeft} are the digits of those cells that the target alone does not exclude. */
    Combinations(Board board, Exclusions exclusions, int target, int second, int secondLeft, int third, int thirdLeft) {
        this(board, exclusions, target, new int[] {second, third});
        exclude(target, second, board.candidates(second) & ~secondLeft, cases);
        exclude(target, third, board.candidates(third) & ~thirdLeft, cases);
        for (int digit : Digits.toArray(secondLeft)) {
            int choice = Candidate.of(second, digit);
            int byChoice = thirdLeft & exclusions.digitsAt(choice, third);
            List<Claim> inner = new ArrayList<>();
            exclude(choice, third, byChoice, inner);
            for (int last : Digits.toArray(thirdLeft & ~byChoice)) {
                inner.add(excludeByTrio(choice, Candidate.of(third, last)));
            }
            inner.add(emptied(third));
            cases.add(Claim.fails(choice, Proof.chain(inner)));
        }
        cases.add(emptied(second));
    }

    private Combinations(Board board, Exclusions exclusions, int target, int[] partners) {
        this.board = board;
        this.exclusions = exclusions;
        this.target = target;
        this.partners = partners;
    }

    /** Returns false if the cells alone exclude each other, which makes them a subset or a wing. */
    boolean usesSet() {
        return setCells > 0;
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
        for (int trio : trios) {
            step.markCell("sets", trio);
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
                claims.add(reason.rulesOut(Candidate.of(cell, digit)));
                sets.add(reason.set());
                setCells += reason.truthCount();
            }
        }
    }

    private Claim excludeByTrio(int choice, int last) {
        int trio = PartnerSearch.trioOf(board, target, choice, last);
        trios.add(trio);
        setCells++;
        Claim forced = Claim.forced(Candidate.of(trio, Candidate.digit(last)), Truth.ofCell(trio));
        return Claim.fails(last, Proof.chain(List.of(forced)));
    }

    private static Claim emptied(int cell) {
        return Claim.contradiction(Proof.empty(Truth.ofCell(cell)));
    }
}
