package org.whydoku.plugins.formats.setters;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.formats.common.Layouts;
import org.whydoku.plugins.formats.common.Marks;
import org.whydoku.plugins.formats.common.Sequels;
import org.whydoku.plugins.formats.documents.JsonWriter;

/** Writes the JSON of f-puzzles, for that program or for SudokuPad, which shows less of it. */
public final class FpuzzlesWriter {
    private final Puzzle puzzle;
    private final Position position;
    private final Geometry geometry;
    private final Output output;
    private final boolean forSudokuPad;
    private final Map<String, Object> json = new LinkedHashMap<>();

    private FpuzzlesWriter(Puzzle puzzle, Output output, boolean forSudokuPad) {
        this.puzzle = puzzle;
        this.output = output;
        this.forSudokuPad = forSudokuPad;
        position = puzzle.position();
        geometry = position.geometry();
    }

    /** Returns the puzzle as one line, or refuses it if f-puzzles has no key for one of its clues. */
    public static String text(Puzzle puzzle, Output output) {
        return new FpuzzlesWriter(puzzle, output, false).write();
    }

    public static String textForSudokuPad(Puzzle puzzle, Output output) {
        return new FpuzzlesWriter(puzzle, output, true).write();
    }

    /** Returns whether f-puzzles has a key for every clue. */
    public static boolean canHold(Geometry geometry) {
        return geometry.clues().stream().allMatch(clue -> FpuzzlesClues.equivalent(clue, geometry) != null);
    }

    /** Returns the solution as SudokuPad can check it, or null. It would turn each digit above 9 into a question mark. */
    static @Nullable Position solutionForSudokuPad(Puzzle puzzle, Output output) {
        if (puzzle.solution() != null && puzzle.position().geometry().size() > 9) {
            output.warn("the solution is left out, since SudokuPad can check no digit above 9");
            return null;
        }
        return puzzle.solution();
    }

    private String write() {
        Map<String, Object> clues = new FpuzzlesClues(geometry, output).keys();
        Marks.warnOfNoCandidates(position, output);
        json.put("size", geometry.size());
        json.put("title", puzzle.detail(Puzzle.TITLE));
        json.put("author", puzzle.detail(Puzzle.AUTHOR));
        json.put("ruleset", RulesInWords.of(puzzle));
        json.values().removeIf(""::equals);
        int[] blocks = geometry.block(0) < 0 ? null : Layouts.blocks(geometry, output);
        json.put(
                "grid",
                IntStream.range(0, geometry.size())
                        .mapToObj(row -> IntStream.range(0, geometry.size())
                                .mapToObj(column -> cell(geometry.cell(row, column), blocks))
                                .toList())
                        .toList());
        json.putAll(clues);
        Position solution = forSudokuPad ? solutionForSudokuPad(puzzle, output) : puzzle.solution();
        if (solution != null) {
            json.put(
                    "solution",
                    IntStream.range(0, geometry.cellCount())
                            .map(solution::value)
                            .boxed()
                            .toList());
        } else if (Sequels.isComplete(position)) {
            // Without this key, a filled grid reads as a setter's way of storing the solution.
            json.put("solution", List.of());
        }
        return JsonWriter.write(json);
    }

    private Map<String, @Nullable Object> cell(int cell, int @Nullable [] blocks) {
        Map<String, @Nullable Object> described = new LinkedHashMap<>();
        // SudokuPad passes over given pencil marks, and shows those in the centre.
        boolean shownAsClues =
                forSudokuPad && position.isSukaku() && position.givenCandidates(cell) != Digits.all(geometry.size());
        if (position.value(cell) != 0) {
            described.put("value", position.value(cell));
        } else if (position.hasRemovals() || shownAsClues) {
            described.put(
                    "centerPencilMarks",
                    digits(position.hasRemovals() ? position.candidates(cell) : position.givenCandidates(cell)));
        }
        if (position.given(cell) != 0) {
            described.put("given", true);
        } else if (position.isSukaku()) {
            described.put("givenPencilMarks", digits(position.givenCandidates(cell)));
        }
        if (blocks == null || blocks[cell] != Layouts.usualBlock(cell, geometry.size())) {
            described.put("region", blocks == null ? null : blocks[cell]);
        }
        return described;
    }

    static List<Integer> digits(int digits) {
        return Arrays.stream(Digits.toArray(digits)).boxed().toList();
    }
}
