package org.whydoku.toolkit.links;

import java.util.Arrays;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Board;

/**
 * Does for 64 assumptions at once what {@link Implications} does for one, but keeps no paths: bit {@code i} of each word
 * speaks of assumption {@code i}. That tells cheaply which candidates have a chain against them, and how long it is.
 */
final class Sweep {
    static final int WIDTH = Long.SIZE;

    private final Board board;
    private final int digitCount;
    private final boolean weakInCells;
    private final Nodes nodes;
    private final StrongLinks strong;
    private final WeakLinks weak;
    private final long[] on;
    private final long[] off;
    /** What the latest round switched, on or off. */
    private final long[] fresh;
    /** What the current round has reached so far. */
    private final long[] reached;

    private long open;
    private int length;
    private long work;

    Sweep(Board board, Links kinds, Nodes nodes, StrongLinks strong, WeakLinks weak) {
        this.board = board;
        this.nodes = nodes;
        this.strong = strong;
        this.weak = weak;
        digitCount = board.geometry().size();
        weakInCells = kinds.isWeakInCells();
        on = new long[nodes.limit()];
        off = new long[nodes.limit()];
        fresh = new long[nodes.limit()];
        reached = new long[nodes.limit()];
    }

    /** Starts afresh, assuming each of up to {@link #WIDTH} candidates apart from the others. */
    void assume(int[] candidates, int from, int to) {
        for (int digit = 1; digit <= digitCount; digit++) {
            Arrays.fill(on, nodes.first(digit), nodes.end(digit), 0);
            Arrays.fill(off, nodes.first(digit), nodes.end(digit), 0);
        }
        for (int index = from; index < to; index++) {
            int candidate = candidates[index];
            long bit = 1L << (index - from);
            reachAround(weak.rowOfCandidate(candidate), Candidate.digit(candidate), Candidate.cell(candidate), bit);
        }
        open = -1L;
        length = 0;
        settle(off);
    }

    /** Returns whether some assumption has neither clashed nor run out of consequences. */
    boolean isOpen() {
        return open != 0;
    }

    /** Goes one round on, and returns the assumptions whose shortest chain has as many strong links as there were rounds. */
    long advance() {
        if (++length % 2 == 1) {
            followStrongLinks();
            return settle(on);
        }
        followWeakLinks();
        return settle(off);
    }

    /** Returns the work done since the last call, in budget units. */
    long takeWork() {
        long done = work / 4;
        work = 0;
        return done;
    }

    private void followStrongLinks() {
        for (int link = 0; link < strong.count(); link++) {
            int first = strong.firstEnd(link);
            int limit = strong.firstEnd(link + 1);
            long once = 0;
            long twice = 0;
            for (int end = first; end < limit; end++) {
                long switchedOff = fresh[strong.node(end)];
                twice |= once & switchedOff;
                once |= switchedOff;
            }
            once &= open;
            for (int end = first; once != 0 && end < limit; end++) {
                int node = strong.node(end);
                reached[node] |= twice | (once & ~fresh[node]);
            }
        }
        work += strong.endCount();
    }

    private void followWeakLinks() {
        for (int digit = 1; digit <= digitCount; digit++) {
            for (int node = nodes.first(digit), end = nodes.end(digit); node < end; node++) {
                long switchedOn = fresh[node] & open;
                if (switchedOn != 0) {
                    reachAround(weak.rowOfNode(node), digit, nodes.loneCell(node), switchedOn);
                }
            }
        }
    }

    private void reachAround(int row, int digit, int loneCell, long assumptions) {
        int first = nodes.first(digit);
        for (int index = 0; index < weak.width(digit); index++, first += Long.SIZE) {
            long word = weak.word(row, index);
            work += 1 + Long.bitCount(word);
            for (; word != 0; word &= word - 1) {
                reached[first + Long.numberOfTrailingZeros(word)] |= assumptions;
            }
        }
        if (weakInCells && loneCell != Nodes.NONE) {
            for (int rest = board.candidates(loneCell) & ~Digits.of(digit); rest != 0; rest &= rest - 1) {
                int node = nodes.of(Candidate.of(loneCell, Digits.first(rest)));
                if (node != Nodes.NONE) {
                    reached[node] |= assumptions;
                }
            }
        }
    }

    /** Switches what the round has reached, and returns the assumptions under which a node is now both on and off. */
    private long settle(long[] switched) {
        long moving = 0;
        long clashing = 0;
        for (int digit = 1; digit <= digitCount; digit++) {
            for (int node = nodes.first(digit), end = nodes.end(digit); node < end; node++) {
                long news = reached[node] & open & ~switched[node];
                reached[node] = 0;
                fresh[node] = news;
                switched[node] |= news;
                moving |= news;
                clashing |= on[node] & off[node];
            }
            work += nodes.end(digit) - nodes.first(digit);
        }
        clashing &= open;
        open = moving & ~clashing;
        return clashing;
    }
}
