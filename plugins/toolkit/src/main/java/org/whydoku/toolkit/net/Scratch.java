package org.whydoku.toolkit.net;

import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;

/**
 * A copy of a board's candidates from which some can be removed and put back. It notes the truths that become narrow.
 *
 * <p>The members of a {@link Truth} are a bit mask: digits for a cell, positions for a digit in a house. A candidate
 * that is made true stays live, as the one member of its truths.
 */
final class Scratch {
    static final int NONE = -1;

    final Geometry geometry;
    final Incidence incidence;
    final int[] original;
    final int[] members;

    /** The truths that have candidates on the board; the cells come first. */
    final int[] openTruths;

    int openCount;
    Inference inference = Inference.SINGLES;
    long work;

    private final Board board;
    private long revision = Long.MIN_VALUE;
    private final int[] removed;
    private int removedCount;

    private final int[] settled;
    private int settledCount;
    private int nextSettled;

    private final int[] narrow;
    private final boolean[] isNarrow;
    private int narrowCount;

    Scratch(Board board) {
        this.board = board;
        geometry = board.geometry();
        incidence = board.shared(Incidence.class, Incidence::new);
        int truthCount = geometry.cellCount() + geometry.houseCount() * geometry.size();
        original = new int[Incidence.truthLimit(geometry)];
        members = new int[original.length];
        isNarrow = new boolean[original.length];
        openTruths = new int[truthCount];
        settled = new int[2 * truthCount];
        narrow = new int[truthCount];
        removed = new int[geometry.cellCount() * geometry.size()];
    }

    /** Puts everything back, and returns whether the board has changed since the last time. */
    boolean reset(Inference wanted) {
        restore(0);
        inference = wanted;
        work = 0;
        if (revision == board.revision()) {
            return false;
        }
        revision = board.revision();
        openCount = 0;
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            load(Truth.ofCell(cell), board.candidates(cell));
        }
        for (int house = 0; house < geometry.houseCount(); house++) {
            for (int digit = 1; digit <= geometry.size(); digit++) {
                load(Truth.ofHouse(house, digit), board.positions(house, digit));
            }
        }
        return true;
    }

    /** Returns the candidate that the lowest bit of {@code mask} stands for in a truth. */
    int first(int truth, int mask) {
        int index = Integer.numberOfTrailingZeros(mask);
        return Truth.isCell(truth)
                ? Candidate.of(Truth.cell(truth), index + 1)
                : Candidate.of(geometry.cellAt(Truth.house(truth), index), Truth.digit(truth));
    }

    int[] candidates(int truth, int mask) {
        int[] candidates = new int[Integer.bitCount(mask)];
        list(truth, mask, candidates, 0);
        return candidates;
    }

    /** Writes the candidates that a mask stands for in a truth into an array from an index on, and returns the next index. */
    int list(int truth, int mask, int[] candidates, int from) {
        int next = from;
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            candidates[next++] = first(truth, rest);
        }
        return next;
    }

    boolean isLive(int candidate) {
        return Digits.has(members[Truth.ofCell(Candidate.cell(candidate))], Candidate.digit(candidate));
    }

    int removedCount() {
        return removedCount;
    }

    int removed(int index) {
        return removed[index];
    }

    /** Removes a live candidate. */
    void remove(int candidate) {
        work += 4;
        removed[removedCount++] = candidate;
        int cell = Candidate.cell(candidate);
        int digit = Candidate.digit(candidate);
        shrink(Truth.ofCell(cell), Digits.of(digit));
        int[] seats = incidence.seats[cell];
        for (int seat = 0; seat < seats.length; seat += 2) {
            shrink(seats[seat] | digit, seats[seat + 1]);
        }
    }

    /** Removes live members of a truth. */
    void removeAll(int truth, int mask) {
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            remove(first(truth, rest));
        }
    }

    /** Removes those of the candidates that are live. */
    void removeLive(int[] candidates) {
        for (int candidate : candidates) {
            if (isLive(candidate)) {
                remove(candidate);
            }
        }
    }

    /** Goes back to when only so many were removed, and forgets the truths that were noted. */
    void restore(int count) {
        while (removedCount > count) {
            int candidate = removed[--removedCount];
            int cell = Candidate.cell(candidate);
            int digit = Candidate.digit(candidate);
            members[Truth.ofCell(cell)] |= Digits.of(digit);
            int[] seats = incidence.seats[cell];
            for (int seat = 0; seat < seats.length; seat += 2) {
                members[seats[seat] | digit] |= seats[seat + 1];
            }
        }
        settledCount = 0;
        nextSettled = 0;
        while (narrowCount > 0) {
            isNarrow[narrow[--narrowCount]] = false;
        }
    }

    /** Takes the earliest truth that has come down to one member or none; or {@link #NONE}. */
    int takeSettled() {
        return nextSettled < settledCount ? settled[nextSettled++] : NONE;
    }

    /** Takes a truth that has come down to a few members, but not to one; or {@link #NONE}. */
    int takeNarrow() {
        while (narrowCount > 0) {
            int truth = narrow[--narrowCount];
            isNarrow[truth] = false;
            if (Integer.bitCount(members[truth]) > 1) {
                return truth;
            }
        }
        return NONE;
    }

    /** Returns whether a truth with one member left may place it. */
    boolean mayForce(int truth) {
        return inference != Inference.STRONG_LINKS || Integer.bitCount(original[truth]) == 2;
    }

    private void load(int truth, int mask) {
        original[truth] = mask;
        members[truth] = mask;
        if (mask != 0) {
            openTruths[openCount++] = truth;
        }
    }

    private void shrink(int truth, int bit) {
        members[truth] &= ~bit;
        int left = Integer.bitCount(members[truth]);
        if (left <= 1) {
            settled[settledCount++] = truth;
        } else if (left <= inference.width && !isNarrow[truth]) {
            isNarrow[truth] = true;
            narrow[narrowCount++] = truth;
        }
    }
}
