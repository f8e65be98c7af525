package org.whydoku.plugins.als;

import java.util.ArrayList;
import java.util.List;
import org.pf4j.Extension;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.Bits;
import org.whydoku.toolkit.Steps;

/**
 * Two houses cross. Outside the crossing, some digits fill all but one of their places in the first, and have room for
 * all but one in the second. So the crossing holds exactly one of them, and both sets are locked.
 */
@Extension
public final class AlmostLockedCandidates implements Strategy {
    private static final int MOST_DIGITS = 4;

    @Override
    public Technique technique() {
        return Techniques.veryHard("almost-locked-candidates", 240, 48);
    }

    @Override
    public void find(Board board, Findings findings) {
        Crossing[] crossings = board.shared(Crossings.class, Crossings::new).all;
        for (Crossing crossing : crossings) {
            int open = 0;
            for (int place : Bits.indexes(crossing.nakedOutside)) {
                open |= board.value(board.geometry().cellAt(crossing.naked, place)) == 0 ? 1 << place : 0;
            }
            if (!extend(board, findings, crossing, 0, 0, open)) {
                return;
            }
        }
    }

    private static boolean extend(Board board, Findings findings, Crossing crossing, int set, int digits, int untried) {
        if (set != 0
                && Digits.count(digits) == Integer.bitCount(set) + 1
                && !report(board, findings, crossing, set, digits)) {
            return false;
        }
        for (int rest = untried; rest != 0; rest = Bits.withoutFirst(rest)) {
            int more = digits
                    | board.candidates(board.geometry().cellAt(crossing.naked, Integer.numberOfTrailingZeros(rest)));
            if (Digits.count(more) <= MOST_DIGITS
                    && !extend(
                            board,
                            findings,
                            crossing,
                            set | Integer.lowestOneBit(rest),
                            more,
                            Bits.withoutFirst(rest))) {
                return false;
            }
        }
        return findings.spend(1 + Integer.bitCount(untried));
    }

    private static boolean report(Board board, Findings findings, Crossing crossing, int set, int digits) {
        int room = 0;
        for (int digit : Bits.digits(digits)) {
            room |= board.positions(crossing.hidden, digit) & crossing.hiddenOutside;
        }
        if ((digits & ~board.missing(crossing.hidden)) != 0 || Integer.bitCount(room) != Integer.bitCount(set)) {
            return true;
        }
        Geometry geometry = board.geometry();
        StepBuilder step = findings.step().digits("digits", digits);
        Steps.houseLinks(step, "naked-house", crossing.naked, digits);
        Steps.houseTruths(step, "hidden-house", crossing.hidden, digits);
        for (int cell : Bits.cells(geometry, crossing.naked, set)) {
            step.cellTruth("naked", cell);
        }
        for (int cell : Bits.cells(geometry, crossing.hidden, room)) {
            step.cellLink("hidden", cell).eliminateAll(cell, ~digits);
        }
        for (int cell : Bits.cells(geometry, crossing.naked, crossing.nakedOutside & ~set)) {
            step.eliminateAll(cell, digits);
        }
        return step.number("size", Digits.count(digits)).variant("sized").report();
    }

    /** Two houses that share several cells, and the places of each that lie outside the other. */
    private record Crossing(int naked, int hidden, int nakedOutside, int hiddenOutside) {}

    private static final class Crossings {
        final Crossing[] all;

        Crossings(Board board) {
            Geometry geometry = board.geometry();
            List<Crossing> found = new ArrayList<>();
            for (int naked = 0; naked < geometry.houseCount(); naked++) {
                for (int hidden = 0; hidden < geometry.houseCount(); hidden++) {
                    int outside = outside(geometry, naked, hidden);
                    if (outside != 0 && Integer.bitCount(outside) < geometry.size() - 1) {
                        found.add(new Crossing(naked, hidden, outside, outside(geometry, hidden, naked)));
                    }
                }
            }
            all = found.toArray(new Crossing[0]);
        }

        private static int outside(Geometry geometry, int house, int other) {
            int places = 0;
            for (int place = 0; place < geometry.size(); place++) {
                places |= geometry.indexIn(other, geometry.cellAt(house, place)) < 0 ? 1 << place : 0;
            }
            return places;
        }
    }
}
