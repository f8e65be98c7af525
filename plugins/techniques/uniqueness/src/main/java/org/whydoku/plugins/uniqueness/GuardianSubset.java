package org.whydoku.plugins.uniqueness;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.toolkit.CellSet;
import org.whydoku.toolkit.Peers;
import org.whydoku.toolkit.Places;
import org.whydoku.toolkit.links.Conflicts;
import org.whydoku.toolkit.uniqueness.DeadlyPattern;

/** Type 3: the guardians lie in one house, and count there as one more cell of a naked subset. */
final class GuardianSubset {
    private static final int MAX_MEMBERS = 6;

    private final Board board;
    private final Geometry geometry;
    private final int[] members = new int[MAX_MEMBERS];
    private final CellSet targets;
    private final CellSet guarded;
    private int house;
    private @Nullable String variant;

    private GuardianSubset(Board board) {
        this.board = board;
        geometry = board.geometry();
        targets = new CellSet(geometry);
        guarded = new CellSet(geometry);
    }

    /** Reports what the pattern gives, and returns whether to go on searching. */
    static boolean apply(DeadlyPattern pattern, Findings findings, @Nullable String variant) {
        if (pattern.guardedCount() < 2 || Digits.count(pattern.guardianDigits()) < 2) {
            return true;
        }
        GuardianSubset search = pattern.board().shared(GuardianSubset.class, GuardianSubset::new);
        search.variant = variant;
        return search.tryHouses(pattern, findings);
    }

    private boolean tryHouses(DeadlyPattern pattern, Findings findings) {
        guarded.clear();
        for (int nth = pattern.guardedCount() - 1; nth >= 0; nth--) {
            guarded.add(pattern.guarded(nth));
        }
        for (int nth = 0; nth < geometry.houseCountOf(guarded.first()); nth++) {
            house = geometry.houseOf(guarded.first(), nth);
            if (Peers.on(board).house(house).containsAll(guarded)
                    && !extend(pattern, 0, 0, pattern.guardianDigits(), findings)) {
                return false;
            }
        }
        return true;
    }

    private boolean extend(DeadlyPattern pattern, int count, int from, int digits, Findings findings) {
        if (count > 0 && Digits.count(digits) == count + 1 && !report(pattern, count, digits, findings)) {
            return false;
        }
        for (int index = from; count < MAX_MEMBERS && index < geometry.size(); index++) {
            int cell = geometry.cellAt(house, index);
            int union = digits | board.candidates(cell);
            if (Digits.count(board.candidates(cell)) >= 2
                    && !guarded.has(cell)
                    && Digits.count(union) <= MAX_MEMBERS + 1) {
                members[count] = cell;
                if (!extend(pattern, count + 1, index + 1, union, findings)) {
                    return false;
                }
            }
        }
        return findings.spend(geometry.size() - from);
    }

    private boolean report(DeadlyPattern pattern, int count, int digits, Findings findings) {
        StepBuilder step = null;
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            int digit = Digits.first(rest);
            findTargets(pattern, count, digit);
            if (!targets.isEmpty()) {
                step = step == null ? describe(pattern, count, digits, findings) : step;
                eliminate(step, pattern, count, digits, digit);
            }
        }
        return step == null || step.report();
    }

    private void findTargets(DeadlyPattern pattern, int count, int digit) {
        targets.setAndNot(Places.on(board).of(digit), guarded);
        GuardianRules.keepSeeingGuardians(targets, pattern, digit);
        for (int index = 0; index < count; index++) {
            if (board.has(members[index], digit)) {
                targets.and(Peers.on(board).of(members[index]));
            }
        }
    }

    private StepBuilder describe(DeadlyPattern pattern, int count, int digits, Findings findings) {
        StepBuilder step = GuardianRules.start(pattern, findings, variant).markHouse("subset", house);
        for (int index = 0; index < count; index++) {
            step.cellTruth("subset", members[index]);
        }
        return step.digits("locked", digits).complexity(pattern.size() + count);
    }

    /** A target takes one digit from the members, which then need all the others and leave none for a guardian. */
    private void eliminate(StepBuilder step, DeadlyPattern pattern, int count, int digits, int digit) {
        int[] truths = new int[count];
        Arrays.setAll(truths, index -> Truth.ofCell(members[index]));
        List<Claim> chain = new ArrayList<>();
        for (int needed : Digits.toArray(pattern.guardianDigits() & ~Digits.of(digit))) {
            int[] links = Digits.toArray(digits & ~Digits.of(digit) & ~Digits.of(needed));
            Arrays.setAll(links, index -> Truth.ofHouse(house, links[index]));
            chain.add(Claim.holds(memberCandidates(count, needed), Proof.cover(truths, links)));
        }
        chain.add(Claim.contradiction(pattern.proof()));
        int[] victims = targets.toArray();
        for (int index = 0; index < victims.length; index++) {
            step.eliminate(victims[index], digit);
            if (geometry.indexIn(house, victims[index]) < 0) {
                markBeyond(step, pattern, count, victims[index], digit);
            }
            victims[index] = Candidate.of(victims[index], digit);
        }
        step.claim(Claim.fails(victims, Proof.chain(chain)));
    }

    /** A target outside the house is tied to the subset only by seeing every place that the digit has in it. */
    private void markBeyond(StepBuilder step, DeadlyPattern pattern, int count, int target, int digit) {
        Conflicts.mark(
                step,
                "places",
                Conflicts.union(memberCandidates(count, digit), pattern.guardianCandidates(Digits.of(digit))));
        step.markCell("beyond", target);
    }

    private int[] memberCandidates(int count, int digit) {
        return Arrays.stream(members, 0, count)
                .filter(cell -> board.has(cell, digit))
                .map(cell -> Candidate.of(cell, digit))
                .toArray();
    }
}
