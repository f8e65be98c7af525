package org.whydoku.plugins.formats.documents;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.formats.common.Alphabet;
import org.whydoku.plugins.formats.common.Sequels;
import org.whydoku.plugins.formats.lists.Records;

/**
 * A grid that was found in a tree, with all that belongs to it.
 *
 * @param object what holds the grid, and perhaps a title and the like beside it
 */
record TreeRecord(
        TreeGrid grid,
        @Nullable TreeGrid solution,
        @Nullable TreeGrid progress,
        Json object,
        RuleKeys rules) {
    private static final List<String> MARKS =
            List.of("candidates", "givencandidates", "notes", "pencilmarks", "marks", "mask");

    static boolean namesMarks(String key) {
        return MARKS.contains(key.replace("_", "").toLowerCase(Locale.ROOT));
    }

    Puzzle puzzle(Input input) {
        List<Json> cells = grid.cellObjects();
        RuleKeys all = rules;
        for (Json cell : cells) {
            all = all.and(cell);
        }
        all.refuseClues(input);
        warnOfMarks(object, input);
        cells.forEach(cell -> warnOfMarks(cell, input));
        List<String> keys = object.keys().size() > TreeTables.MOST_COLUMNS ? List.of() : List.copyOf(object.keys());
        Puzzle puzzle = Records.puzzle(column -> field(column, keys, input), input);
        all.warnOfOthers(puzzle.position().geometry(), input);
        return withProgress(puzzle, input);
    }

    private static void warnOfMarks(Json holder, Input input) {
        holder.members().forEach((key, value) -> {
            if (value.isArray() && value.isSet() && namesMarks(key)) {
                input.warnOnce("\"" + key + "\" was left out; it can be read only in a position with \"givens\"");
            }
        });
    }

    private Puzzle withProgress(Puzzle puzzle, Input input) {
        String values = (progress == null ? grid : progress).values();
        if (values.equals(grid.givens())) {
            return puzzle;
        }
        int size = puzzle.position().geometry().size();
        Geometry bare = Geometry.builder(size).noBoxes().build();
        Position later = Alphabet.of(values, size, input).digits(values, bare).build();
        Puzzle played = puzzle.withPosition(Sequels.withProgress(puzzle.position(), later));
        Position solved = puzzle.solution();
        return solved == null ? played : played.withSolution(solved);
    }

    /** Returns a value as a data set's field would have it. */
    private String field(Records.Column column, List<String> keys, Input input) {
        return switch (column) {
            case PUZZLE -> grid.givens();
            case SOLUTION -> solution == null ? "" : solution.values();
            case CAGES -> "";
            case REGIONS -> regions(member(column, keys), input);
            case RULES -> words(member(column, keys));
            default -> member(column, keys).text().strip();
        };
    }

    private Json member(Records.Column column, List<String> keys) {
        int index = column.indexIn(keys);
        return index < 0 ? Json.MISSING : object.get(keys.get(index));
    }

    private String regions(Json value, Input input) {
        if (!value.isSet()) {
            List<Json> cells = grid.cellObjects();
            return cells.size() == grid.values().length() ? CellRegions.of(cells) : "";
        }
        if (!value.isArray() && !value.isObject()) {
            return value.text().strip();
        }
        TreeGrid labels = TreeGrid.of(value, input);
        if (labels == null) {
            throw new InvalidPuzzleException("the regions are not one label for each cell");
        }
        return labels.values();
    }

    private static String words(Json value) {
        return !value.isSet()
                ? ""
                : value.oneOrMore().stream()
                        .map(item -> item.isObject() ? "{...}" : item.text())
                        .collect(Collectors.joining(" "));
    }
}
