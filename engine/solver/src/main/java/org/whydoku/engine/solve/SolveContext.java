package org.whydoku.engine.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.engine.find.Faults;
import org.whydoku.engine.find.StepFinder;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;
import org.whydoku.search.TrueCandidates;

/** What one thread needs to solve positions of one geometry: a board, its strategies, and what search knows. */
final class SolveContext implements BooleanSupplier {
    private static final long WITNESS_EFFORT = 20_000;

    final TrailBoard board;
    final StepFinder finder;
    final Cancellation cancellation;
    private final Counter counter;
    private Position start;
    private SolutionSearch search;
    private boolean witnessesAreCurrent;
    private List<LoadedTechnique> latestAsked = List.of();
    private LoadedTechnique[] latestLadder = {};

    SolveContext(Position position, Counter counter, Faults faults, Cancellation cancellation) {
        this.counter = counter;
        this.cancellation = cancellation;
        start = position;
        search = new SolutionSearch(position, counter);
        board = new TrailBoard(position);
        finder = new StepFinder(board, this, faults, cancellation);
    }

    SolveContext load(Position position) {
        // Equal positions are rare, but the same one is often solved twice running.
        if (!isSame(position, start)) {
            start = position;
            search = new SolutionSearch(position, counter);
        }
        board.load(position);
        witnessesAreCurrent = false;
        return this;
    }

    /** Returns those of the techniques that are for a grid like this one. The array is shared. */
    LoadedTechnique[] ladder(List<LoadedTechnique> techniques) {
        if (!techniques.equals(latestAsked)) {
            latestAsked = List.copyOf(techniques);
            List<LoadedTechnique> ladder = new ArrayList<>();
            for (LoadedTechnique each : techniques) {
                if (board.geometry().hasConstraints() || !each.technique().needsConstraints()) {
                    ladder.add(each);
                }
            }
            latestLadder = ladder.toArray(new LoadedTechnique[0]);
        }
        return latestLadder;
    }

    Position start() {
        return start;
    }

    SolutionSearch search() {
        return search;
    }

    /** Says whether the puzzle as set has one solution. */
    @Override
    public boolean getAsBoolean() {
        return search.puzzleHasOneSolution();
    }

    /** A guess or a backtrack changes which solutions the board has; a deduction does not. */
    void forgetWitnesses() {
        witnessesAreCurrent = false;
        board.witness(new int[board.geometry().cellCount()]);
    }

    /** Tells the board which candidates are true, and returns whether any other is left for a strategy to remove. */
    boolean hasUnwitnessed() {
        if (!witnessesAreCurrent) {
            board.witness(witnesses());
            witnessesAreCurrent = true;
        }
        for (int cell = 0; cell < board.geometry().cellCount(); cell++) {
            if ((board.candidates(cell) & ~board.witnessed(cell)) != 0) {
                return true;
            }
        }
        return false;
    }

    private int[] witnesses() {
        int[] witnesses = new int[board.geometry().cellCount()];
        if (search.isAmbiguous()) {
            TrueCandidates found = counter.trueCandidates(board.snapshot(), WITNESS_EFFORT);
            for (int cell = 0; cell < witnesses.length; cell++) {
                witnesses[cell] = found.witnessed(cell);
            }
            return witnesses;
        }
        int[] solution = search.solution();
        for (int cell = 0; solution != null && cell < witnesses.length; cell++) {
            if (board.value(cell) != solution[cell] && !board.has(cell, solution[cell])) {
                return new int[witnesses.length];
            }
            witnesses[cell] = Digits.of(solution[cell]);
        }
        return witnesses;
    }

    @SuppressWarnings("ReferenceEquality")
    static boolean isSame(Position first, Position second) {
        return first == second;
    }
}
