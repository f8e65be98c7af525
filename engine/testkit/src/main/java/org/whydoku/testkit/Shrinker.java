package org.whydoku.testkit;

import java.util.List;
import java.util.function.Function;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.solve.SolutionSearch;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;
import org.whydoku.testkit.Problem.Kind;

/** Moves a position towards one of its solutions for as long as a problem stays, so that little but its cause is left. */
final class Shrinker {
    private static final int MOST_TRIES = 500;

    private final Function<Position, List<Problem>> test;
    private Problem smallest;
    private Position position;
    private int triesLeft = MOST_TRIES;

    private Shrinker(Problem problem, Position position, Function<Position, List<Problem>> test) {
        this.test = test;
        this.position = position;
        smallest = problem;
    }

    /** Returns the problem at a position that is no larger. One that is slow to show stays as it is. */
    static Problem shrink(Problem problem, Function<Position, List<Problem>> test) {
        Position start = problem.position();
        if (start == null || problem.kind() == Kind.NEVER_RETURNED || problem.kind() == Kind.OVER_BUDGET) {
            return problem;
        }
        int[] solution = new SolutionSearch(start, new Counter(new Cancellation())).solution();
        return solution == null ? problem : new Shrinker(problem, start, test).towards(solution);
    }

    private Problem towards(int[] solution) {
        for (int cell = 0; cell < solution.length; cell++) {
            if (position.value(cell) == 0) {
                attempt(position.toBuilder().place(cell, solution[cell]).build());
            }
        }
        for (int cell = 0; cell < solution.length; cell++) {
            for (int digit : Digits.toArray(position.candidates(cell) & ~Digits.of(solution[cell]))) {
                attempt(position.toBuilder().restrict(cell, ~Digits.of(digit)).build());
            }
        }
        return smallest;
    }

    private void attempt(Position smaller) {
        if (triesLeft-- <= 0) {
            return;
        }
        for (Problem problem : test.apply(smaller)) {
            if (problem.kind() == smallest.kind()) {
                smallest = problem;
                position = smaller;
            } else if (problem.kind() == Kind.NEVER_RETURNED) {
                triesLeft = 0;
            }
        }
    }
}
