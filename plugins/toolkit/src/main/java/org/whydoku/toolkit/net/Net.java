package org.whydoku.toolkit.net;

import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.toolkit.Bits;

/**
 * A scratch copy of a board's candidates, on which to ask "what if?" quickly. Assumptions nest, and are taken back by
 * {@link #undo}. It keeps no reasons: a {@link Prover} finds the shortest.
 */
public final class Net {
    /** Stands for "no truth" and "no candidate". */
    public static final int NONE = Scratch.NONE;

    private final Scratch scratch;
    private final int[] members;
    private final Patterns patterns;

    private Net(Board board) {
        scratch = new Scratch(board);
        members = scratch.members;
        patterns = new Patterns(scratch, new Remover());
    }

    /** Returns the board's one net, up to date and with nothing assumed. */
    public static Net of(Board board, Inference inference) {
        Net net = board.shared(Net.class, Net::new);
        net.scratch.reset(inference);
        return net;
    }

    /** Returns the shape of the grid. */
    public Geometry geometry() {
        return scratch.geometry;
    }

    /** Returns how many truths have candidates on the board. */
    public int truthCount() {
        return scratch.openCount;
    }

    /** Returns one of the truths that have candidates on the board; the cells come first. */
    public int truthAt(int index) {
        return scratch.openTruths[index];
    }

    /** Returns the live members of a {@link Truth}: digits for a cell, positions for a digit in a house. */
    public int members(int truth) {
        return members[truth];
    }

    /** Returns the truth's live candidates. */
    public int[] candidates(int truth) {
        return scratch.candidates(truth, members[truth]);
    }

    /** Returns the truths that a candidate belongs to. */
    public int[] truthsOf(int candidate) {
        return scratch.incidence.truthsOf(candidate);
    }

    /** Returns whether the candidate is on the board and has not been removed. */
    public boolean isLive(int candidate) {
        return scratch.isLive(candidate);
    }

    /** Returns how many candidates are removed, which is also the mark to which {@link #undo} can return. */
    public int mark() {
        return scratch.removedCount();
    }

    /** Returns one of the candidates that are removed, counted in the order of removal. */
    public int removed(int index) {
        return scratch.removed(index);
    }

    /**
     * Makes a live candidate true, with all that follows.
     *
     * @return false on a contradiction, after which only undoing is allowed
     */
    public boolean assume(int candidate) {
        place(candidate);
        return propagate();
    }

    /** Removes those of the candidates that are live, with all that follows, and returns false on a contradiction. */
    public boolean exclude(int... candidates) {
        scratch.removeLive(candidates);
        return propagate();
    }

    /** Returns whether a live candidate leads to a contradiction. The net is left as it was. */
    public boolean fails(int candidate) {
        int mark = mark();
        boolean fails = !assume(candidate);
        undo(mark);
        return fails;
    }

    /** Puts back every candidate removed since the mark. */
    public void undo(int mark) {
        scratch.restore(mark);
    }

    /** Returns the work done since the last call, in the units of a technique's budget. */
    public long takeWork() {
        long done = scratch.work;
        scratch.work = 0;
        return done;
    }

    /** Adds work that a search did beside the net's own. */
    public void addWork(long units) {
        scratch.work += units;
    }

    private boolean propagate() {
        while (true) {
            int truth = scratch.takeSettled();
            if (truth == NONE) {
                truth = scratch.takeNarrow();
                if (truth == NONE) {
                    return true;
                }
                patterns.findLocks(truth);
                patterns.findSubsets(truth);
            } else if (members[truth] == 0) {
                return false;
            } else if (scratch.mayForce(truth)) {
                place(scratch.first(truth, members[truth]));
            }
        }
    }

    private void place(int candidate) {
        int cell = Candidate.cell(candidate);
        int digit = Candidate.digit(candidate);
        scratch.removeAll(Truth.ofCell(cell), members[Truth.ofCell(cell)] & ~Digits.of(digit));
        int[] seats = scratch.incidence.seats[cell];
        for (int seat = 0; seat < seats.length; seat += 2) {
            scratch.removeAll(seats[seat] | digit, members[seats[seat] | digit] & ~seats[seat + 1]);
        }
        for (int peer : scratch.incidence.leaps[cell]) {
            scratch.removeAll(Truth.ofCell(peer), members[Truth.ofCell(peer)] & Digits.of(digit));
        }
    }

    private final class Remover implements Patterns.Sink {
        @Override
        public void locked(int truth, int crossing, int outside) {
            scratch.removeAll(crossing, outside);
        }

        @Override
        public void subset(Incidence.Family family, int chosen, int union) {
            for (int index : Bits.indexes(union)) {
                scratch.removeAll(family.links[index], members[family.links[index]] & ~chosen);
            }
        }
    }
}
