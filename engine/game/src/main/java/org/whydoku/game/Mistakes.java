package org.whydoku.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.solve.SolutionSearch;
import org.whydoku.engine.trace.Solutions;
import org.whydoku.engine.trace.Step;
import org.whydoku.search.Counter;

/**
 * The moves that have cut a line off from every solution of its puzzle.
 *
 * @param wrong the wrong conclusions, earliest first, each as a move; what was deduced from them is among them
 * @param own those of them that the user chose
 * @param rewind the node just before the first
 */
public record Mistakes(List<Step> wrong, List<Step> own, int rewind) {
    /** Returns nothing if the line is sound, if the puzzle itself has no solution, or if search cannot tell. */
    public static Optional<Mistakes> of(Line line, Counter counter) {
        if (line.played().isEmpty()) {
            return Optional.empty();
        }
        SolutionSearch search = new SolutionSearch(line.puzzle(), counter);
        int[] solution = search.solution();
        if (solution == null) {
            return Optional.empty();
        }
        Optional<Mistakes> mistakes = against(solution, line);
        return mistakes.isEmpty() || search.puzzleHasOneSolution() ? mistakes : firstDeadEnd(line, counter);
    }

    private static Optional<Mistakes> against(int[] solution, Line line) {
        IntPredicate isTrue = candidate -> solution[Candidate.cell(candidate)] == Candidate.digit(candidate);
        List<Step> wrong = new ArrayList<>();
        List<Step> own = new ArrayList<>();
        int rewind = History.NO_NODE;
        for (Line.Played played : line.played()) {
            int[] placed = Arrays.stream(played.step().placements().toArray())
                    .filter(isTrue.negate())
                    .toArray();
            int[] removed = Arrays.stream(played.step().eliminations().toArray())
                    .filter(isTrue)
                    .toArray();
            if (placed.length + removed.length > 0) {
                rewind = wrong.isEmpty() ? played.nodeBefore() : rewind;
                wrong.add(Step.move(placed, removed));
                if (wrong.size() == 1 || !played.step().isDeduction()) {
                    own.add(Step.move(placed, removed));
                }
            }
        }
        return wrong.isEmpty() ? Optional.empty() : Optional.of(new Mistakes(wrong, own, rewind));
    }

    /** With several solutions no move is wrong in itself: the mistake is the first that leaves none. */
    private static Optional<Mistakes> firstDeadEnd(Line line, Counter counter) {
        int alive = 0;
        int dead = line.played().size();
        if (!isDead(line.position(), counter)) {
            return Optional.empty();
        }
        while (dead - alive > 1) {
            int middle = (alive + dead) / 2;
            if (isDead(line.positionAfter(middle), counter)) {
                dead = middle;
            } else {
                alive = middle;
            }
        }
        int[] solution = new SolutionSearch(line.positionAfter(alive), counter).solution();
        Line.Played fatal = line.played().get(alive);
        List<Step> own = List.of(Line.asMove(fatal.step()));
        List<Step> wrong = solution == null
                ? own
                : against(solution, line).map(Mistakes::wrong).orElse(own);
        return Optional.of(new Mistakes(wrong, own, fatal.nodeBefore()));
    }

    private static boolean isDead(Position position, Counter counter) {
        Solutions solutions = new SolutionSearch(position, counter).solutions();
        return solutions != null && solutions.count() == 0;
    }
}
