package org.whydoku.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.solve.SolutionSearch;
import org.whydoku.engine.trace.Step;
import org.whydoku.search.Counter;

/**
 * The moves that have cut a line off from every solution of its puzzle.
 *
 * @param wrong the wrong conclusions, earliest first, each as a move; what was deduced from them is among them
 * @param own those of them that the user chose
 * @param rewind the last node on the way here whose position can be solved
 */
public record Mistakes(List<Step> wrong, List<Step> own, int rewind) {
    /** Returns nothing if the line is sound, if the puzzle itself has no solution, or if search cannot tell. */
    public static Optional<Mistakes> of(Line line, Counter counter) {
        if (line.played().isEmpty()) {
            return Optional.empty();
        }
        SolutionSearch search = new SolutionSearch(line.puzzle(), counter);
        int[] solution = search.solution();
        if (solution == null || admits(line.position(), solution)) {
            return Optional.empty();
        }
        if (search.puzzleHasOneSolution()) {
            return Optional.of(against(solution, line, line.lastSolvableNode(position -> !admits(position, solution))));
        }
        Predicate<Position> isDead = position -> Solvability.of(position, counter) == Solvability.UNSOLVABLE;
        return isDead.test(line.position()) ? Optional.of(firstDeadEnd(line, isDead, counter)) : Optional.empty();
    }

    /** Returns the last number before {@code dead} that is alive, where none comes to life again. */
    static int lastAlive(int alive, int dead, IntPredicate isDead) {
        if (dead - alive <= 1) {
            return alive;
        }
        int middle = (alive + dead) / 2;
        return isDead.test(middle) ? lastAlive(alive, middle, isDead) : lastAlive(middle, dead, isDead);
    }

    private static boolean admits(Position position, int[] solution) {
        return IntStream.range(0, solution.length)
                .allMatch(cell -> Digits.has(position.candidates(cell), solution[cell]));
    }

    private static Mistakes against(int[] solution, Line line, int rewind) {
        IntPredicate isTrue = candidate -> solution[Candidate.cell(candidate)] == Candidate.digit(candidate);
        List<Step> wrong = new ArrayList<>();
        List<Step> own = new ArrayList<>();
        for (Step step : line.played()) {
            int[] placed = Arrays.stream(step.placements().toArray())
                    .filter(isTrue.negate())
                    .toArray();
            int[] removed =
                    Arrays.stream(step.eliminations().toArray()).filter(isTrue).toArray();
            if (placed.length + removed.length > 0) {
                wrong.add(Step.move(placed, removed));
                if (wrong.size() == 1 || !step.isDeduction()) {
                    own.add(Step.move(placed, removed));
                }
            }
        }
        return new Mistakes(wrong, own, rewind);
    }

    /** With several solutions no move is wrong in itself: the mistake is the first that leaves none. */
    private static Mistakes firstDeadEnd(Line line, Predicate<Position> isDead, Counter counter) {
        int alive = lastAlive(0, line.played().size(), count -> isDead.test(line.positionAfter(count)));
        int[] solution = new SolutionSearch(line.positionAfter(alive), counter).solution();
        List<Step> own = List.of(Line.asMove(line.played().get(alive)));
        int rewind = line.lastSolvableNode(isDead);
        return new Mistakes(
                solution == null ? own : against(solution, line, rewind).wrong(), own, rewind);
    }
}
