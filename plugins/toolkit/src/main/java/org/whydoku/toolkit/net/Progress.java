package org.whydoku.toolkit.net;

import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Board;

/**
 * Says how much nearer to the end some eliminations bring a solve. Most lead nowhere. One counts by what follows from it
 * at once, and by how near it brings a cell or house to a digit from which much follows.
 */
public final class Progress {
    /** What the last rival but one of a digit is worth, as a share of the digit. */
    private static final double LAST_BUT_ONE = 0.25;

    /** Each further rival that stays makes a removal worth this much of that. */
    private static final double EACH_FURTHER = 0.1;

    /** What a digit is worth beside the candidates that it removes. */
    private static final double LEAST_PRIZE = 2;

    private final Net net;

    /** For each truth, how many candidates its true member would remove; 0 if that is not known. */
    private final int[] prize;

    /** Reads the net, on which nothing may be assumed, now or when asking. */
    public Progress(Board board, Net net) {
        this.net = net;
        prize = new int[Incidence.truthLimit(board.geometry())];
        for (int cell = 0; cell < board.geometry().cellCount(); cell++) {
            int known = board.candidates(cell) & board.witnessed(cell);
            if (Digits.count(known) == 1) {
                int candidate = Candidate.of(cell, Digits.first(known));
                net.assume(candidate);
                for (int truth : net.truthsOf(candidate)) {
                    prize[truth] = net.mark();
                }
                net.undo(0);
            }
        }
    }

    /** Returns the worth of removing the candidates: more than 0. */
    public double of(int... eliminations) {
        net.exclude(eliminations);
        double worth = net.mark();
        for (int index = 0; index < net.mark(); index++) {
            for (int truth : net.truthsOf(net.removed(index))) {
                int left = Integer.bitCount(net.members(truth));
                if (left > 1) {
                    worth += LAST_BUT_ONE * StrictMath.pow(EACH_FURTHER, left - 2) * (LEAST_PRIZE + prize[truth]);
                }
            }
        }
        net.undo(0);
        return worth;
    }
}
