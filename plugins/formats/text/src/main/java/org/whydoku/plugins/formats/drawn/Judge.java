package org.whydoku.plugins.formats.drawn;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Constraint;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;

/** Holds a reading against the solution that its puzzle carries, which may have gaps or be missing. */
final class Judge {
    private final Geometry grid;
    private final int[] solution;
    private final Input input;

    Judge(Geometry grid, int[] solution, Input input) {
        this.grid = grid;
        this.solution = solution;
        this.input = input;
    }

    Geometry grid() {
        return grid;
    }

    boolean hasSolution() {
        return solution.length > 0;
    }

    /** Returns whether the clues are well formed, and the solution keeps them beside those that hold already. */
    boolean allows(List<Clue> clues, List<Clue> beside) {
        try {
            List<Constraint> all = input.kinds()
                    .constrain(
                            grid, Stream.concat(clues.stream(), beside.stream()).toList())
                    .constraints();
            return !clues.isEmpty()
                    && (!hasSolution()
                            || all.stream().limit(clues.size()).noneMatch(each -> each.isBrokenBy(solution)));
        } catch (InvalidPuzzleException malformed) {
            return false;
        }
    }

    /** Returns whether the solution keeps one of the {@link Rules}. */
    boolean allows(String rule) {
        try {
            return !hasSolution()
                    || repeat(Geometry.builder(grid.size())
                                    .noBoxes()
                                    .rules(List.of(rule))
                                    .build())
                            .isEmpty();
        } catch (IllegalArgumentException notAtThisSize) {
            return false;
        }
    }

    /** Adds the solution if it is whole and fits, and warns if it contradicts the puzzle. */
    Puzzle withSolution(Puzzle puzzle) {
        String broken = hasSolution() ? broken(puzzle.position()) : "";
        if (!broken.isEmpty()) {
            input.warn(
                    "the solution that the puzzle carries " + broken + ", so a rule is probably missing or different");
        }
        if (!hasSolution() || !broken.isEmpty() || Arrays.stream(solution).anyMatch(digit -> digit == 0)) {
            return puzzle;
        }
        Position.Builder solved = puzzle.position().puzzle().toBuilder();
        IntStream.range(0, solution.length).forEach(cell -> solved.place(cell, solution[cell]));
        return puzzle.withSolution(solved.build());
    }

    private String broken(Position position) {
        for (int cell = 0; cell < solution.length; cell++) {
            int allowed = position.given(cell) == 0 ? position.givenCandidates(cell) : Digits.of(position.given(cell));
            if (solution[cell] != 0 && !Digits.has(allowed, solution[cell])) {
                return "differs from the clue in " + grid.cellName(cell);
            }
        }
        for (Constraint constraint : grid.constraints()) {
            if (constraint.isBrokenBy(solution)) {
                int[] cells = constraint.clue().cells();
                return "breaks the " + constraint.name() + (cells.length == 0 ? "" : " at " + grid.cellName(cells[0]));
            }
        }
        return repeat(grid);
    }

    private String repeat(Geometry geometry) {
        for (int cell = 0; cell < solution.length; cell++) {
            for (int peer : geometry.peers(cell)) {
                if (solution[cell] != 0 && solution[cell] == solution[peer]) {
                    return "has the same digit in " + grid.cellName(cell) + " and " + grid.cellName(peer);
                }
            }
        }
        return "";
    }
}
