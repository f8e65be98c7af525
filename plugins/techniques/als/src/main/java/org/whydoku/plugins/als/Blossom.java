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
import org.whydoku.toolkit.links.Conflicts;
import org.whydoku.toolkit.links.StrongLink;

/** The stem and petals of one {@link DeathBlossom}. A petal may serve several digits of the stem. */
final class Blossom implements Pattern {
    private static final String[] PETAL_ROLES = {"a", "b", "c", "d"};

    private final Board board;
    private final int stem;
    /** One for each digit of the stem that needs a petal, read from the common digit to that one. */
    private final List<StrongLink> links = new ArrayList<>();

    private final List<AlmostLockedSet> petals = new ArrayList<>();
    private int[] ends = {};
    private int cellCount = 1;

    Blossom(Board board, int stem, int target, Exclusions exclusions) {
        this.board = board;
        this.stem = stem;
        for (int digit : Digits.toArray(board.candidates(stem))) {
            StrongLink link = exclusions.reason(target, Candidate.of(stem, digit));
            ends = Conflicts.union(ends, link == null ? new int[] {Candidate.of(stem, digit)} : link.from());
            if (link != null) {
                links.add(link);
                if (!petals.contains(link.set())) {
                    petals.add(link.set());
                    cellCount += link.truthCount();
                }
            }
        }
    }

    /** Returns false if just one digit of the stem needs a petal, which makes the two an ALS-XZ. */
    boolean branches() {
        return links.size() > 1;
    }

    @Override
    public int complexity() {
        return cellCount;
    }

    @Override
    public void describe(StepBuilder step) {
        step.markCell("stem", stem).markCandidates("stem", stem, board.candidates(stem));
        List<Claim> cases = new ArrayList<>();
        for (StrongLink link : links) {
            int petal = petals.indexOf(link.set());
            String role = petal < PETAL_ROLES.length ? PETAL_ROLES[petal] : "further";
            link.set().mark(step, role);
            Conflicts.mark(step, role, link.to());
            cases.add(link.rulesOut(Candidate.of(stem, link.toDigit())));
        }
        cases.add(Claim.contradiction(Proof.empty(Truth.ofCell(stem))));
        Conflicts.mark(step, "ends", ends);
        Conflicts.eliminate(step, Conflicts.common(board, ends));
        step.claim(Claim.holds(ends, Proof.chain(cases)));
        if (links.size() < Digits.count(board.candidates(stem))) {
            step.variant("in-stem");
        } else if (petals.size() > 1 && petals.size() <= PETAL_ROLES.length) {
            step.variant("petals-" + petals.size());
        }
    }
}
