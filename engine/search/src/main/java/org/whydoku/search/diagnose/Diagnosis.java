package org.whydoku.search.diagnose;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.constraint.Kinds;
import org.whydoku.api.generate.Symmetry;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.search.Counter;
import org.whydoku.search.TrueCandidates;

/**
 * What is right and wrong with a puzzle as set. Immutable. Only the count is searched for without a work limit; each
 * other part says whether it is complete.
 */
public final class Diagnosis {
    // Branches for each part, times cells. A branch takes time in step with the cells, and far less on the classic
    // grid.
    private static final long EFFORT = 100_000_000;
    private static final long CLASSIC_EFFORT = 400_000_000;
    private static final long CONSTRAINED_EFFORT = 10_000_000;
    // A proposal that is not exact can always be searched further, so it gets only a part of that.
    private static final int COMPLETION_SHARES = 8;

    private final Position position;
    private final BitSet clueCells;
    private final long solutions;
    private final boolean reachedLimit;
    private final @Nullable Position solution;
    private final @Nullable TrueCandidates trueCandidates;
    private final Listing<Integer> clash;
    private final Listing<Repair> repairs;
    private final Listing<Integer> redundantClues;
    private final Listing<Integer> redundantConstraints;
    private final Listing<Integer> constraintsToDrop;
    private final @Nullable Completion completion;

    private Diagnosis(Position position, long limit, long effort, @Nullable Kinds kinds, Counter counter) {
        if (limit < 2) {
            throw new IllegalArgumentException("the limit must be at least 2, not " + limit);
        }
        this.position = position;
        Position puzzle = position.puzzle();
        clueCells = Clues.cellsOf(puzzle);
        solutions = counter.count(puzzle, limit);
        reachedLimit = solutions == limit;
        solution = solutions == 1 ? Counter.filled(puzzle, counter.solution()) : null;
        trueCandidates = solutions > 1 ? counter.trueCandidates(puzzle, effort) : null;
        clash = solutions == 0
                ? ClashSearch.smallest(new Clues(puzzle, counter, effort), Clues.allOf(puzzle))
                : Listing.none();
        repairs = solutions == 1 ? Listing.none() : findRepairs(new Clues(puzzle, counter, effort));
        redundantClues = solutions == 0 ? Listing.none() : findRedundant(new Clues(puzzle, counter, effort));
        Removals removals = new Removals(new Clues(puzzle, counter, effort), kinds);
        redundantConstraints = solutions == 0 ? Listing.none() : removals.redundant(reachedLimit ? 0 : solutions);
        constraintsToDrop = solutions == 0 ? removals.leavingOneSolution() : Listing.none();
        long share = reachedLimit && !puzzle.geometry().hasConstraints() ? effort / COMPLETION_SHARES : effort;
        completion = solutions > 1
                ? CompletionSearch.of(puzzle, new Clues(puzzle, counter, share)).orElse(null)
                : null;
    }

    /**
     * Examines the puzzle of a position.
     *
     * @param limit the number of solutions at which counting stops; at least 2
     */
    public static Diagnosis of(Position position, long limit, Kinds kinds, Counter counter) {
        return new Diagnosis(position, limit, usualEffort(position.geometry()), kinds, counter);
    }

    /** Examines the puzzle of a position, giving each part about {@code effort} branches of search. */
    public static Diagnosis of(Position position, long limit, long effort, Kinds kinds, Counter counter) {
        return new Diagnosis(position, limit, effort, kinds, counter);
    }

    /** Examines a puzzle without the kinds, and so leaves open which of its constraints could go. */
    public static Diagnosis of(Position position, long limit, Counter counter) {
        return of(position, limit, usualEffort(position.geometry()), counter);
    }

    /** Does what {@link #of(Position, long, Counter)} does, with about {@code effort} branches for each part. */
    public static Diagnosis of(Position position, long limit, long effort, Counter counter) {
        return new Diagnosis(position, limit, effort, null, counter);
    }

    /** Returns how many branches each part gets unless the caller says otherwise. */
    public static long usualEffort(Geometry geometry) {
        long effort = geometry.isClassic() ? CLASSIC_EFFORT : geometry.hasConstraints() ? CONSTRAINED_EFFORT : EFFORT;
        return effort / geometry.cellCount();
    }

    public Position position() {
        return position;
    }

    /** Returns the only digit that a cell's clue allows, be it a given or a Sukaku's candidates; else 0. */
    public int clue(int cell) {
        int digits = position.givenCandidates(cell);
        return Digits.count(digits) == 1 ? Digits.first(digits) : 0;
    }

    /** Returns one symbol for each cell's {@link #clue}. */
    public String cluesText() {
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < position.geometry().cellCount(); cell++) {
            text.append(Digits.symbol(clue(cell)));
        }
        return text.toString();
    }

    public int clueCount() {
        return clueCells.cardinality();
    }

    /** Returns the fullest symmetry of the clue cells. */
    public Symmetry symmetry() {
        return Symmetry.of(position.geometry(), clueCells);
    }

    /** Returns the number of solutions; there may be more if it {@link #reachedLimit}. */
    public long solutions() {
        return solutions;
    }

    public boolean reachedLimit() {
        return reachedLimit;
    }

    /** Returns the filled grid, if there is exactly one. */
    public Optional<Position> solution() {
        return Optional.ofNullable(solution);
    }

    /** Returns the digits that each cell takes, if there are several solutions. */
    public Optional<TrueCandidates> trueCandidates() {
        return Optional.ofNullable(trueCandidates);
    }

    /** Returns the cells that are not the same in all solutions. */
    public Listing<Integer> differingCells() {
        List<Integer> cells = new ArrayList<>();
        for (int cell = 0; trueCandidates != null && cell < position.geometry().cellCount(); cell++) {
            if (Digits.count(trueCandidates.witnessed(cell)) > 1) {
                cells.add(cell);
            }
        }
        return new Listing<>(cells, trueCandidates == null || trueCandidates.isComplete());
    }

    /**
     * Returns, if there is no solution, the cells of clues that have none with the {@link #clashingConstraints}; no
     * smaller set clashes if the listing is complete. Both are empty if the layout and rules allow no grid at all.
     */
    public Listing<Integer> clash() {
        int cellCount = position.geometry().cellCount();
        return new Listing<>(
                clash.items().stream().filter(clue -> clue < cellCount).toList(), clash.complete());
    }

    /** Returns the indexes of the constraints that take part in the {@link #clash}. */
    public List<Integer> clashingConstraints() {
        int cellCount = position.geometry().cellCount();
        return clash.items().stream()
                .filter(clue -> clue >= cellCount)
                .map(clue -> clue - cellCount)
                .toList();
    }

    /** Returns, if there is no solution, the constraints without any one of which there is exactly one. */
    public Listing<Integer> constraintsToDrop() {
        return constraintsToDrop;
    }

    /** Returns the constraints, any one of which could be dropped and leave the solutions as they are. */
    public Listing<Integer> redundantConstraints() {
        return redundantConstraints;
    }

    /** Returns, if there are several solutions, the fewest givens that were found to leave one. */
    public Optional<Completion> completion() {
        return Optional.ofNullable(completion);
    }

    /** Returns the changes to one cell that leave exactly one solution: first those to a clue, then new clues. */
    public Listing<Repair> repairs() {
        return repairs;
    }

    /** Returns the cells whose clue, if it alone were dropped, would leave the solutions as they are. */
    public Listing<Integer> redundantClues() {
        return redundantClues;
    }

    /** Returns the cells in which the position's progress has ruled out the digit of the only solution. */
    public List<Integer> mistakes() {
        return solution == null ? List.of() : mistakes(position, solution);
    }

    /** Returns the cells in which a position's progress has ruled out the digit of a solution. */
    public static List<Integer> mistakes(Position position, Position solution) {
        List<Integer> cells = new ArrayList<>();
        for (int cell = 0; cell < position.geometry().cellCount(); cell++) {
            int digit = solution.value(cell);
            // What a wrong digit takes from its peers is no mistake of their own.
            boolean struckOut = Digits.has(position.basicCandidates(cell) & ~position.candidates(cell), digit);
            if (position.value(cell) == 0 ? struckOut : position.value(cell) != digit) {
                cells.add(cell);
            }
        }
        return cells;
    }

    private Listing<Integer> findRedundant(Clues clues) {
        List<Integer> cells = new ArrayList<>();
        for (int cell : clueCells.stream().toArray()) {
            if (clues.countWith(cell, otherDigits(cell), 1) == 0) {
                cells.add(cell);
            }
        }
        return new Listing<>(cells, clues.answeredAll());
    }

    private Listing<Repair> findRepairs(Clues clues) {
        List<Repair> found = new ArrayList<>();
        for (int cell : clueCells.stream().toArray()) {
            long others = clues.countWith(cell, otherDigits(cell), 2);
            if (others == 1 && solutions == 0) {
                found.add(new Repair(cell, clue(cell), 0));
            }
            addRepairs(found, clues, cell, others == 0 ? 0 : otherDigits(cell));
        }
        for (int cell = 0; trueCandidates != null && cell < position.geometry().cellCount(); cell++) {
            int digits = trueCandidates.witnessed(cell) | trueCandidates.undecided(cell);
            addRepairs(found, clues, cell, Digits.count(digits) > 1 ? digits : 0);
        }
        return new Listing<>(found, clues.answeredAll());
    }

    private void addRepairs(List<Repair> found, Clues clues, int cell, int digits) {
        for (int digit : Digits.toArray(digits)) {
            if (clues.countWith(cell, Digits.of(digit), 2) == 1) {
                found.add(new Repair(cell, clue(cell), digit));
            }
        }
    }

    private int otherDigits(int cell) {
        return Digits.all(position.geometry().size()) & ~position.givenCandidates(cell);
    }
}
