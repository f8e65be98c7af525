package org.whydoku.checker;

import java.util.Arrays;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Truth;

/** The working copy of the candidates that a proof argues about. A filled cell has its digit as its one candidate. */
final class Hypothesis {
    final Geometry geometry;
    private final int[] live;
    private int[] removed = new int[64];
    private int removedCount;

    Hypothesis(Geometry geometry, int[] live) {
        this.geometry = geometry;
        this.live = live;
    }

    int digits(int cell) {
        return live[cell];
    }

    boolean isLive(int candidate) {
        return Digits.has(live[Candidate.cell(candidate)], Candidate.digit(candidate));
    }

    int mark() {
        return removedCount;
    }

    void restore(int mark) {
        while (removedCount > mark) {
            int candidate = removed[--removedCount];
            live[Candidate.cell(candidate)] |= Digits.of(Candidate.digit(candidate));
        }
    }

    void remove(int candidate) {
        if (isLive(candidate)) {
            live[Candidate.cell(candidate)] &= ~Digits.of(Candidate.digit(candidate));
            if (removedCount == removed.length) {
                removed = Arrays.copyOf(removed, 2 * removedCount);
            }
            removed[removedCount++] = candidate;
        }
    }

    /** Removes everything that conflicts with each of the candidates, of which there is at least one. */
    void assumeOneOf(int... candidates) {
        int cell = Candidate.cell(candidates[0]);
        int digit = Candidate.digit(candidates[0]);
        for (int rest = live[cell] & ~Digits.of(digit); rest != 0; rest &= rest - 1) {
            removeIfAgainstAll(Candidate.of(cell, Digits.first(rest)), candidates);
        }
        for (int index = 0; index < geometry.peerCount(cell); index++) {
            removeIfAgainstAll(Candidate.of(geometry.peer(cell, index), digit), candidates);
        }
    }

    /** Returns whether nothing that conflicts with the live candidate is left. */
    boolean isSettled(int candidate) {
        int cell = Candidate.cell(candidate);
        int digit = Digits.of(Candidate.digit(candidate));
        boolean settled = live[cell] == digit;
        for (int index = 0; settled && index < geometry.peerCount(cell); index++) {
            settled = (live[geometry.peer(cell, index)] & digit) == 0;
        }
        return settled;
    }

    /** Returns the live candidates of a truth. */
    int[] members(int truth) {
        int[] members = new int[count(truth)];
        for (int index = 0, found = 0; found < members.length; index++) {
            if (isLive(member(truth, index))) {
                members[found++] = member(truth, index);
            }
        }
        return members;
    }

    int count(int truth) {
        if (Truth.isCell(truth)) {
            return Digits.count(live[Truth.cell(truth)]);
        }
        int count = 0;
        for (int index = 0; index < geometry.size(); index++) {
            count += isLive(member(truth, index)) ? 1 : 0;
        }
        return count;
    }

    boolean contains(int truth, int candidate) {
        if (Truth.isCell(truth)) {
            return Truth.cell(truth) == Candidate.cell(candidate);
        }
        return Truth.digit(truth) == Candidate.digit(candidate)
                && geometry.indexIn(Truth.house(truth), Candidate.cell(candidate)) >= 0;
    }

    int[] requireCandidates(int[] candidates) {
        for (int candidate : candidates) {
            int digit = Candidate.digit(candidate);
            if (candidate < 0 || candidate >= Candidate.limit(geometry) || digit < 1 || digit > geometry.size()) {
                throw Rejection.invalid("it names a candidate that is not on the grid");
            }
        }
        return candidates;
    }

    int[] requireTruths(int[] truths) {
        for (int truth : truths) {
            boolean onGrid = Truth.isCell(truth)
                    ? Truth.cell(truth) < geometry.cellCount()
                    : Truth.house(truth) < geometry.houseCount() && Truth.digit(truth) <= geometry.size();
            if (truth < 0 || !onGrid) {
                throw Rejection.invalid("it cites a cell, house or digit that is not on the grid");
            }
        }
        return truths;
    }

    String name(int candidate) {
        return Candidate.digit(candidate) + " in " + geometry.cellName(Candidate.cell(candidate));
    }

    private int member(int truth, int index) {
        return Truth.isCell(truth)
                ? Candidate.of(Truth.cell(truth), index + 1)
                : Candidate.of(geometry.cellAt(Truth.house(truth), index), Truth.digit(truth));
    }

    private void removeIfAgainstAll(int victim, int[] candidates) {
        for (int index = 1; index < candidates.length; index++) {
            if (!conflict(victim, candidates[index])) {
                return;
            }
        }
        remove(victim);
    }

    private boolean conflict(int first, int second) {
        return Candidate.cell(first) == Candidate.cell(second)
                ? first != second
                : Candidate.digit(first) == Candidate.digit(second)
                        && geometry.sees(Candidate.cell(first), Candidate.cell(second));
    }
}
