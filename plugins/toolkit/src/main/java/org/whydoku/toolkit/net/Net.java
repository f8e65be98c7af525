package org.whydoku.toolkit.net;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;

/**
 * A scratch copy of a board's candidates, on which to ask "what if?". Assumptions nest, and are taken back by {@link
 * #undo}. Each move is recorded with its reason, so that a {@link Trimmer} can tell what a contradiction rests on.
 *
 * <p>The members of a {@link Truth} are a bit mask: digits for a cell, positions for a digit in a house. A candidate
 * that is made true stays live, as the one member of its truths. Moves are made breadth first, which keeps proofs short.
 */
public final class Net {
    /** Stands for "no truth" and "no candidate". */
    public static final int NONE = -1;

    static final int EXCLUDED = -2;

    private static final int ASSUMED = -3;
    private static final int MOST_LOCKED = 3;

    private final Board board;
    private final Geometry geometry;
    private final Incidence incidence;
    private final int[] original;
    private final int[] members;
    private final boolean[] muted;
    private final boolean[] isTrue;
    private final int[] openTruths;
    private int openCount;
    private long revision = -1;
    private Inference inference = Inference.SINGLES;

    private final int[] removed;
    private final int[] remover;
    private int removedCount;

    // One entry for each move. In place of a truth there may be ASSUMED or EXCLUDED; a lock has no candidate.
    private final int[] moveCandidate;
    private final int[] moveTruth;
    private final int[] moveStart;
    private final @Nullable Refutation[] moveLemma;
    private int moveCount;

    private final int[] singles;
    private final int[] locks;
    private int singleCount;
    private int lockCount;
    private int emptyTruth = NONE;
    private long work;

    private Net(Board board) {
        this.board = board;
        geometry = board.geometry();
        incidence = new Incidence(geometry);
        int truthLimit = Truth.ofCell(Math.max(geometry.cellCount(), geometry.houseCount()));
        int truthCount = geometry.cellCount() + geometry.houseCount() * geometry.size();
        int candidateCount = geometry.cellCount() * geometry.size();
        original = new int[truthLimit];
        members = new int[truthLimit];
        muted = new boolean[truthLimit];
        openTruths = new int[truthCount];
        singles = new int[truthCount];
        locks = new int[truthCount * MOST_LOCKED];
        isTrue = new boolean[Candidate.limit(geometry)];
        remover = new int[Candidate.limit(geometry)];
        removed = new int[candidateCount];
        moveCandidate = new int[2 * candidateCount];
        moveTruth = new int[2 * candidateCount];
        moveStart = new int[2 * candidateCount];
        moveLemma = new Refutation[2 * candidateCount];
    }

    /** Returns the board's one net, up to date and with nothing assumed or muted. */
    public static Net of(Board board, Inference inference) {
        Net net = board.shared(Net.class, Net::new);
        net.undo(0);
        net.unmuteAll();
        net.inference = inference;
        net.work = 0;
        if (net.revision != board.revision()) {
            net.load();
        }
        return net;
    }

    /** Returns the shape of the grid. */
    public Geometry geometry() {
        return geometry;
    }

    /** Returns how many truths have candidates on the board. */
    public int truthCount() {
        return openCount;
    }

    /** Returns one of the truths that have candidates on the board; the cells come first. */
    public int truthAt(int index) {
        return openTruths[index];
    }

    /** Returns the truth's live members. */
    public int members(int truth) {
        return members[truth];
    }

    /** Returns the members that the truth has on the board. */
    public int originalMembers(int truth) {
        return original[truth];
    }

    /** Returns the candidate that the lowest bit of {@code mask} stands for in a truth. */
    public int first(int truth, int mask) {
        int index = Integer.numberOfTrailingZeros(mask);
        return Truth.isCell(truth)
                ? Candidate.of(Truth.cell(truth), index + 1)
                : Candidate.of(geometry.cellAt(Truth.house(truth), index), Truth.digit(truth));
    }

    /** Returns the candidates that the bits of {@code mask} stand for in a truth. */
    public int[] candidates(int truth, int mask) {
        int[] candidates = new int[Integer.bitCount(mask)];
        int count = 0;
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            candidates[count++] = first(truth, rest);
        }
        return candidates;
    }

    /** Returns whether the candidate is on the board and has not been removed. */
    public boolean isLive(int candidate) {
        return Digits.has(members[Truth.ofCell(Candidate.cell(candidate))], Candidate.digit(candidate));
    }

    /** Returns whether the candidate is assumed or forced. */
    public boolean isTrue(int candidate) {
        return isTrue[candidate];
    }

    /** Returns whether two candidates cannot both be true. */
    public boolean conflict(int first, int second) {
        return Candidate.digit(first) == Candidate.digit(second)
                ? geometry.sees(Candidate.cell(first), Candidate.cell(second))
                : Candidate.cell(first) == Candidate.cell(second);
    }

    /** Returns whether a candidate cannot be true together with any of the others. */
    public boolean conflictsWithAll(int candidate, int[] others) {
        for (int other : others) {
            if (other == candidate || !conflict(candidate, other)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the number of moves that stand, which is also the mark to which {@link #undo} can return. */
    public int mark() {
        return moveCount;
    }

    /** Returns the candidate that a move made true, or {@link #NONE} if it only removed some. */
    public int placedBy(int move) {
        int candidate = moveCandidate[move];
        return candidate != NONE && moveTruth[move] != EXCLUDED ? candidate : NONE;
    }

    /** Returns how many candidates the standing moves have removed. */
    public int removedCount() {
        return removedCount;
    }

    /**
     * Makes a live candidate true that is not yet, with all that follows.
     *
     * @return false on a contradiction, after which only trimming and undoing are allowed
     */
    public boolean assume(int candidate) {
        place(candidate, ASSUMED);
        return propagate();
    }

    /**
     * Removes a live candidate, with all that follows.
     *
     * @param lemma why it is false; may be left out if assuming it here leads straight to a contradiction
     * @return false on a contradiction
     */
    public boolean exclude(int candidate, @Nullable Refutation lemma) {
        moveLemma[moveCount] = lemma;
        record(candidate, EXCLUDED);
        remove(candidate);
        return propagate();
    }

    /** Takes back every move made since the mark. */
    public void undo(int mark) {
        emptyTruth = NONE;
        if (mark == moveCount) {
            return;
        }
        for (int move = mark; move < moveCount; move++) {
            if (placedBy(move) != NONE) {
                isTrue[moveCandidate[move]] = false;
            }
        }
        moveCount = mark;
        for (int start = moveStart[mark]; removedCount > start; ) {
            restore(removed[--removedCount]);
        }
    }

    /** Stops a truth from causing moves, or lets it again. A muted truth that runs empty is still a contradiction. */
    public void mute(int truth, boolean silent) {
        muted[truth] = silent;
    }

    /** Lets every truth cause moves again. */
    public void unmuteAll() {
        Arrays.fill(muted, false);
    }

    /** Returns the work done since the last call, in the units of a technique's budget. */
    public long takeWork() {
        long done = work;
        work = 0;
        return done;
    }

    /** Adds work that a search did beside the net's own. */
    public void addWork(long units) {
        work += units;
    }

    int emptyTruth() {
        return emptyTruth;
    }

    int removerOf(int candidate) {
        return remover[candidate];
    }

    int candidateOf(int move) {
        return moveCandidate[move];
    }

    int truthOf(int move) {
        return moveTruth[move];
    }

    @Nullable
    Refutation lemmaOf(int move) {
        return moveLemma[move];
    }

    private void load() {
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
    }

    private void load(int truth, int mask) {
        original[truth] = mask;
        members[truth] = mask;
        if (mask != 0) {
            openTruths[openCount++] = truth;
        }
    }

    private boolean propagate() {
        int nextSingle = 0;
        int nextLock = 0;
        while (emptyTruth == NONE) {
            if (nextSingle < singleCount) {
                force(singles[nextSingle++]);
            } else if (nextLock < lockCount) {
                lock(locks[nextLock++]);
            } else {
                break;
            }
        }
        singleCount = 0;
        lockCount = 0;
        return emptyTruth == NONE;
    }

    private void force(int truth) {
        int candidate = first(truth, members[truth]);
        if (!isTrue[candidate]
                && !muted[truth]
                && (inference != Inference.STRONG_LINKS || Integer.bitCount(original[truth]) == 2)) {
            place(candidate, truth);
        }
    }

    private void lock(int truth) {
        int places = members[truth];
        if ((places & (places - 1)) == 0 || muted[truth]) {
            return;
        }
        int house = Truth.house(truth);
        int[] seats = incidence.seats[geometry.cellAt(house, Integer.numberOfTrailingZeros(places))];
        for (int seat = 0; seat < seats.length; seat += 2) {
            int other = Truth.house(seats[seat]);
            if (other != house && (places & ~incidence.overlap(house, other)) == 0) {
                int crossing = seats[seat] | Truth.digit(truth);
                int outside = members[crossing] & ~incidence.overlap(other, house);
                if (outside != 0) {
                    record(NONE, truth);
                    removeAll(crossing, outside);
                }
            }
        }
    }

    private void place(int candidate, int reason) {
        isTrue[candidate] = true;
        record(candidate, reason);
        int cell = Candidate.cell(candidate);
        int digit = Candidate.digit(candidate);
        removeAll(Truth.ofCell(cell), members[Truth.ofCell(cell)] & ~Digits.of(digit));
        int[] seats = incidence.seats[cell];
        for (int seat = 0; seat < seats.length; seat += 2) {
            removeAll(seats[seat] | digit, members[seats[seat] | digit] & ~seats[seat + 1]);
        }
        for (int peer : incidence.leaps[cell]) {
            removeAll(Truth.ofCell(peer), members[Truth.ofCell(peer)] & Digits.of(digit));
        }
    }

    private void record(int candidate, int reason) {
        moveCandidate[moveCount] = candidate;
        moveTruth[moveCount] = reason;
        moveStart[moveCount++] = removedCount;
    }

    private void removeAll(int truth, int mask) {
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            remove(first(truth, rest));
        }
    }

    private void remove(int candidate) {
        work += 5;
        removed[removedCount++] = candidate;
        remover[candidate] = moveCount - 1;
        int cell = Candidate.cell(candidate);
        int digit = Candidate.digit(candidate);
        shrink(Truth.ofCell(cell), Digits.of(digit));
        int[] seats = incidence.seats[cell];
        for (int seat = 0; seat < seats.length; seat += 2) {
            int left = shrink(seats[seat] | digit, seats[seat + 1]);
            if (inference == Inference.LOCKED_CANDIDATES && left > 1 && left <= MOST_LOCKED) {
                locks[lockCount++] = seats[seat] | digit;
            }
        }
    }

    private int shrink(int truth, int bit) {
        members[truth] &= ~bit;
        int left = Integer.bitCount(members[truth]);
        if (left == 1) {
            singles[singleCount++] = truth;
        } else if (left == 0
                && (emptyTruth == NONE || Integer.bitCount(original[truth]) < Integer.bitCount(original[emptyTruth]))) {
            emptyTruth = truth;
        }
        return left;
    }

    private void restore(int candidate) {
        int cell = Candidate.cell(candidate);
        int digit = Candidate.digit(candidate);
        members[Truth.ofCell(cell)] |= Digits.of(digit);
        int[] seats = incidence.seats[cell];
        for (int seat = 0; seat < seats.length; seat += 2) {
            members[seats[seat] | digit] |= seats[seat + 1];
        }
    }
}
