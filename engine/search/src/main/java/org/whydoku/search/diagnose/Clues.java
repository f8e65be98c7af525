package org.whydoku.search.diagnose;

import java.util.BitSet;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.SolutionCounter;
import org.whydoku.search.Counter;

/** A puzzle's clues, and a limited amount of work for counting the solutions of changed copies. */
final class Clues {
    // One stubborn search must not use up what the others need.
    private static final int SHARES = 4;

    private final Geometry geometry;
    private final int[] allowed;
    private final Counter counter;
    private long workLeft;
    private boolean gaveUp;

    Clues(Position puzzle, Counter counter, long effort) {
        geometry = puzzle.geometry();
        allowed = new int[geometry.cellCount()];
        for (int cell = 0; cell < allowed.length; cell++) {
            allowed[cell] = puzzle.givenCandidates(cell);
        }
        this.counter = counter;
        workLeft = effort;
    }

    static BitSet cellsOf(Position puzzle) {
        BitSet cells = new BitSet();
        for (int cell = 0; cell < puzzle.geometry().cellCount(); cell++) {
            cells.set(
                    cell,
                    puzzle.givenCandidates(cell) != Digits.all(puzzle.geometry().size()));
        }
        return cells;
    }

    /** Counts with one cell allowing other digits. May return {@link SolutionCounter#UNKNOWN}. */
    long countWith(int cell, int digits, int limit) {
        int[] candidates = allowed.clone();
        candidates[cell] = digits;
        return count(candidates, limit);
    }

    /** Counts, up to 1, with the clues of these cells only. May return {@link SolutionCounter#UNKNOWN}. */
    long countOnly(BitSet cells) {
        int[] candidates = new int[allowed.length];
        for (int cell = 0; cell < candidates.length; cell++) {
            candidates[cell] = cells.get(cell) ? allowed[cell] : Digits.all(geometry.size());
        }
        return count(candidates, 1);
    }

    /** Returns the cells whose clue the latest solution breaks. */
    BitSet brokenBySolution() {
        int[] solution = counter.solution();
        BitSet broken = new BitSet();
        for (int cell = 0; cell < solution.length; cell++) {
            broken.set(cell, !Digits.has(allowed[cell], solution[cell]));
        }
        return broken;
    }

    /** Charges work that is no search, and returns whether any is left. */
    boolean spend(long work) {
        workLeft -= work;
        gaveUp |= workLeft <= 0;
        return workLeft > 0;
    }

    /** Returns whether every question so far got an answer. */
    boolean answeredAll() {
        return !gaveUp;
    }

    private long count(int[] candidates, int limit) {
        long before = counter.work();
        long count =
                workLeft > 0 ? counter.count(geometry, candidates, limit, workLeft / SHARES) : SolutionCounter.UNKNOWN;
        workLeft -= counter.work() - before;
        gaveUp |= count == SolutionCounter.UNKNOWN;
        return count;
    }
}
