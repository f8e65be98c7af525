package org.whydoku.plugins.uniqueness;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.toolkit.Bits;
import org.whydoku.toolkit.als.AlmostLockedSet;
import org.whydoku.toolkit.links.Conflicts;
import org.whydoku.toolkit.uniqueness.RectangleGuardians;

/** Outside guardians of both digits that lie in one house count there as one more cell of a naked subset, as in type 3. */
record OutsideSubset(Board board, Findings findings, RectangleGuardians rectangle, int house) {
    private static final int MOST_DIGITS = 4;

    /** Reports what the rectangle gives, and returns whether to go on searching. */
    static boolean apply(Board board, Findings findings, RectangleGuardians rectangle) {
        Geometry geometry = board.geometry();
        int[] guardians = rectangle.guardians().candidates();
        int digits = 0;
        for (int guardian : guardians) {
            digits |= Digits.of(Candidate.digit(guardian));
        }
        for (int house : geometry.housesOf(Candidate.cell(guardians[0]))) {
            int taken = 0;
            for (int guardian : guardians) {
                // A guardian outside the house sets every bit, and so leaves no cell for a subset.
                int place = geometry.indexIn(house, Candidate.cell(guardian));
                taken |= place < 0 ? -1 : 1 << place;
            }
            int free = digits == rectangle.pair() ? Digits.all(geometry.size()) & ~taken : 0;
            if (!new OutsideSubset(board, findings, rectangle, house).extend(0, 0, free)) {
                return false;
            }
        }
        return true;
    }

    private boolean extend(int places, int digits, int untried) {
        boolean almostLocked = Digits.count(digits) == Integer.bitCount(places) + 1;
        if (almostLocked && (rectangle.pair() & ~digits) == 0 && !report(new AlmostLockedSet(board, house, places))) {
            return false;
        }
        for (int rest = untried; rest != 0; rest = Bits.withoutFirst(rest)) {
            int own = board.candidates(board.geometry().cellAt(house, Integer.numberOfTrailingZeros(rest)));
            if (own != 0
                    && Digits.count(digits | own | rectangle.pair()) <= MOST_DIGITS
                    && !extend(places | Integer.lowestOneBit(rest), digits | own, Bits.withoutFirst(rest))) {
                return false;
            }
        }
        return findings.spend(Integer.bitCount(untried));
    }

    /** A target takes one digit from the set, which then needs all its others and leaves none for a guardian. */
    private boolean report(AlmostLockedSet set) {
        StepBuilder step =
                rectangle.mark(findings.step()).markHouse("subset", house).digits("locked", set.digits());
        set.mark(step, "subset");
        for (int digit : Bits.digits(set.digits())) {
            int[] guardians = Arrays.stream(rectangle.guardians().candidates())
                    .filter(guardian -> Candidate.digit(guardian) == digit)
                    .toArray();
            int[] places = Conflicts.union(set.candidates(digit), guardians);
            int[] victims = Arrays.stream(Conflicts.common(board, places))
                    .filter(victim -> Candidate.digit(victim) == digit)
                    .toArray();
            List<Claim> chain = new ArrayList<>();
            for (int needed : Bits.digits(rectangle.pair() & ~Digits.of(digit))) {
                chain.add(Claim.holds(set.candidates(needed), set.cannotLack(digit, needed)));
            }
            chain.add(rectangle.guardians().claim());
            if (victims.length > 0) {
                Conflicts.eliminate(step.claim(Claim.fails(victims, Proof.chain(chain))), victims);
            }
        }
        return step.variant("subset")
                .complexity(rectangle.guardians().candidates().length + 2 * set.size())
                .report();
    }
}
