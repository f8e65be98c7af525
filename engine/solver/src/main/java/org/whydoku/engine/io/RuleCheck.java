package org.whydoku.engine.io;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.SolutionCounter;

/**
 * Setters redefine familiar marks in words, and programs only draw many rules. A published puzzle has one solution, so
 * one that does not as it was read probably has a rule that was not understood.
 */
final class RuleCheck {
    static final String OPTION = "check";
    static final List<String> CHOICES = List.of("first", "all", "none");

    // Each check is a search on the one thread that reads, and most commands then search again.
    private static final int FIRST_PUZZLES = 20;
    private static final long PATIENCE = 5000;

    private final String scope;
    private int checked;

    RuleCheck(@Nullable String scope) {
        this.scope = scope == null ? CHOICES.get(0) : scope;
    }

    /** Returns what the user should hear of a puzzle from another program, or "". */
    String doubt(Puzzle puzzle, Input input) {
        Position position = puzzle.position();
        Geometry geometry = position.geometry();
        boolean worded = !puzzle.detail(Puzzle.RULES).isEmpty();
        if (scope.equals("none")
                || !(worded || geometry.hasConstraints() || !puzzle.drawings().isEmpty())) {
            return "";
        }
        if (++checked > FIRST_PUZZLES && !scope.equals("all")) {
            return checked > FIRST_PUZZLES + 1
                    ? ""
                    : "only the first " + FIRST_PUZZLES + " puzzles were checked for a missing rule; --read-option "
                            + OPTION + "=all checks each";
        }
        Position clues = position.puzzle();
        int[] candidates =
                IntStream.range(0, geometry.cellCount()).map(clues::candidates).toArray();
        long count = input.counter().count(geometry, candidates, 2, PATIENCE);
        if (count == SolutionCounter.UNKNOWN || count == 1) {
            return "";
        }
        return "as it was read, the puzzle has " + (count == 0 ? "no solution" : "several solutions")
                + ", so a rule is probably missing or different" + (worded ? "; see the setter's rules" : "");
    }
}
