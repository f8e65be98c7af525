package org.whydoku.toolkit.links;

import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;

/** The candidates that a step might remove, numbered from 0, and the length of the shortest chain against each. */
final class Targets {
    static final int NO_CHAIN = 0;
    /** One strong link alone is a locked candidate, not a chain. */
    static final int SHORTEST_CHAIN = 2;

    private final Board board;
    private final int[] candidates;
    private final int[] lengths;
    private int count;
    private int limit;

    Targets(Board board) {
        this.board = board;
        candidates = new int[board.geometry().cellCount() * board.geometry().size()];
        lengths = new int[candidates.length];
    }

    /**
     * Measures the chains of up to {@code maxLength} strong links: only the shortest of all, unless {@code longerToo}.
     * Returns false if the budget ran out, which leaves some unmeasured.
     */
    boolean measure(LinkGraph graph, int maxLength, boolean longerToo, Findings findings) {
        list();
        limit = maxLength;
        Sweep sweep = graph.sweep;
        for (int from = 0; from < count; from += Sweep.WIDTH) {
            sweep.assume(candidates, from, Math.min(count, from + Sweep.WIDTH));
            for (int length = 1; length <= limit && sweep.isOpen(); length++) {
                long refuted = sweep.advance();
                for (; length >= SHORTEST_CHAIN && refuted != 0; refuted &= refuted - 1) {
                    lengths[from + Long.numberOfTrailingZeros(refuted)] = length;
                    limit = longerToo ? limit : length;
                }
                if (!findings.spend(sweep.takeWork())) {
                    return false;
                }
            }
        }
        return true;
    }

    int count() {
        return count;
    }

    int candidate(int target) {
        return candidates[target];
    }

    /** Returns the number of strong links in the target's shortest chain, or NO_CHAIN if none was measured. */
    int length(int target) {
        return lengths[target] <= limit ? lengths[target] : NO_CHAIN;
    }

    /** Returns the length up to which every chain was measured. */
    int limit() {
        return limit;
    }

    private void list() {
        count = 0;
        for (int cell = 0; cell < board.geometry().cellCount(); cell++) {
            for (int rest = board.candidates(cell) & ~board.witnessed(cell); rest != 0; rest &= rest - 1) {
                lengths[count] = NO_CHAIN;
                candidates[count++] = Candidate.of(cell, Digits.first(rest));
            }
        }
    }
}
