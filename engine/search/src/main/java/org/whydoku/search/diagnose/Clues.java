package org.whydoku.search.diagnose;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.whydoku.api.constraint.Constraint;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.SolutionCounter;
import org.whydoku.search.Counter;

/**
 * A puzzle's clues, and a limited amount of work for counting the solutions of changed copies. A given has the number
 * of its cell, and the constraints are numbered after the cells.
 */
final class Clues {
    // One stubborn search must not use up what the others need.
    private static final int SHARES = 4;
    // About how many branches it takes to load a puzzle with constraints.
    private static final int WORK_TO_LOAD = 10;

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

    /** Returns the numbers of the givens and of the constraints. */
    static BitSet allOf(Position puzzle) {
        int cellCount = puzzle.geometry().cellCount();
        BitSet all = cellsOf(puzzle);
        all.set(cellCount, cellCount + puzzle.geometry().constraints().size());
        return all;
    }

    Geometry geometry() {
        return geometry;
    }

    /** Returns a copy of the digits that the givens allow in each cell. */
    int[] allowed() {
        return allowed.clone();
    }

    /** Counts with one cell allowing other digits. May return {@link SolutionCounter#UNKNOWN}. */
    long countWith(int cell, int digits, int limit) {
        int[] candidates = allowed.clone();
        candidates[cell] = digits;
        return count(geometry, candidates, limit);
    }

    /** Counts with other constraints. May return {@link SolutionCounter#UNKNOWN}. */
    long countOn(Geometry other, long limit) {
        return count(other, allowed, limit);
    }

    /**
     * Counts, up to 1, with these clues only. A negative rule keeps the meaning that it has in the whole puzzle, or it
     * would clash with what a dot exempts. May return {@link SolutionCounter#UNKNOWN}.
     */
    long countOnly(BitSet clues) {
        int[] candidates = new int[allowed.length];
        for (int cell = 0; cell < candidates.length; cell++) {
            candidates[cell] = clues.get(cell) ? allowed[cell] : Digits.all(geometry.size());
        }
        List<Constraint> kept = new ArrayList<>();
        for (int clue = clues.nextSetBit(allowed.length); clue >= 0; clue = clues.nextSetBit(clue + 1)) {
            kept.add(geometry.constraints().get(clue - allowed.length));
        }
        boolean whole = kept.size() == geometry.constraints().size() || workLeft <= 0;
        return count(whole ? geometry : geometry.withConstraints(kept), candidates, 1);
    }

    /** May return {@link SolutionCounter#UNKNOWN}. */
    long count(Geometry grid, int[] candidates, long limit) {
        long before = counter.work();
        long count = workLeft > 0 ? counter.count(grid, candidates, limit, workLeft / SHARES) : SolutionCounter.UNKNOWN;
        charge(before);
        gaveUp |= count == SolutionCounter.UNKNOWN;
        return count;
    }

    /** Returns every solution with other givens; or none, if there are more than the limit or the work runs out. */
    List<int[]> listAll(int[] candidates, int limit) {
        long before = counter.work();
        List<int[]> found = workLeft > 0 ? counter.listAll(geometry, candidates, limit, workLeft / SHARES) : List.of();
        charge(before);
        return found;
    }

    /** Returns whether a random {@link #solution} was found. */
    boolean sample(Geometry grid, long seed) {
        long before = counter.work();
        boolean found = workLeft > 0 && counter.sample(grid, allowed, seed, workLeft / SHARES) == 1;
        charge(before);
        return found;
    }

    int[] solution() {
        return counter.solution();
    }

    /** Returns the clues that the latest solution breaks. */
    BitSet brokenBySolution() {
        int[] solution = counter.solution();
        BitSet broken = new BitSet();
        for (int cell = 0; cell < solution.length; cell++) {
            broken.set(cell, !Digits.has(allowed[cell], solution[cell]));
        }
        for (int index = 0; index < geometry.constraints().size(); index++) {
            broken.set(
                    solution.length + index, geometry.constraints().get(index).isBrokenBy(solution));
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

    private void charge(long workBefore) {
        workLeft -= counter.work() - workBefore + (geometry.hasConstraints() ? WORK_TO_LOAD : 0);
    }
}
