package org.whydoku.plugins.formats.documents;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.common.Texts;
import org.whydoku.plugins.formats.lists.Records;

/** Reads a JSON object as the kind of puzzle that its keys show. */
public final class JsonPuzzles {
    private JsonPuzzles() {}

    /**
     * Reads Whydoku's position or trace, the JSON of f-puzzles or SudokuPad, or a record of a data set.
     *
     * @throws InvalidPuzzleException if it is none of them
     */
    public static Puzzle read(String object, Input input) {
        // Nearly always it is our own, and then the plugin's copy of the JSON library need not be loaded.
        if (hasKey(object, "givens")) {
            return Puzzle.of(input.fromJson(object));
        }
        Json json = Json.parse(object);
        if (holdsCellObjects(json.get("grid"))) {
            return new FpuzzlesReader(json, input).puzzle();
        }
        if (holdsCellObjects(json.get("cells", "ce"))) {
            return new SudokuPadReader(json, input).puzzle();
        }
        return record(json, input);
    }

    /** Returns whether a JSON object starts at the current line. */
    public static boolean startsHere(Input input) throws IOException {
        return JsonText.startsObject(input);
    }

    /** Returns a parser for the objects that start at the current line. */
    public static Parser parser(Input input) throws IOException {
        JsonText text = new JsonText(input);
        return () -> {
            long line = input.lineNumber(0);
            try {
                String object = text.nextObject();
                if (object == null) {
                    return false;
                }
                line = text.line();
                input.found(line, read(object, input));
            } catch (InvalidPuzzleException e) {
                input.refuse(Math.max(line, text.line()), e);
            }
            return text.hasMore();
        };
    }

    private static boolean hasKey(String object, String key) {
        String quoted = '"' + key + '"';
        for (int at = object.indexOf(quoted); at >= 0; at = object.indexOf(quoted, at + 1)) {
            if (object.startsWith(":", Texts.endOfRun(object, at + quoted.length(), " \t\n"))) {
                return true;
            }
        }
        return false;
    }

    private static boolean holdsCellObjects(Json rows) {
        List<Json> row =
                rows.items().isEmpty() ? List.of() : rows.items().get(0).items();
        return !row.isEmpty() && row.get(0).isObject();
    }

    private static Puzzle record(Json json, Input input) {
        List<String> keys = List.copyOf(json.keys());
        int index = Records.Column.PUZZLE.indexIn(keys);
        if (index < 0) {
            throw new InvalidPuzzleException(
                    json.has("error")
                            ? "this record is an earlier error: "
                                    + Texts.oneLine(json.get("error").text())
                            : "the JSON object has no puzzle: expected \"givens\", \"puzzle\" or \"grid\"");
        }
        for (String key : List.of("values", "candidates", "givenCandidates", "thermometers")) {
            if (json.get(key).isSet()) {
                throw new InvalidPuzzleException(
                        "\"" + key + "\" can be read only in a position: strict JSON with the key \"givens\"");
            }
        }
        return Records.puzzle(
                column -> column.indexIn(keys) < 0 ? "" : field(column, json.get(keys.get(column.indexIn(keys)))),
                input);
    }

    /** Returns a value as a data set's field would have it. */
    private static String field(Records.Column column, Json value) {
        List<Json> items = value.items();
        if (items.isEmpty()) {
            return value.isObject() && value.isSet() ? "{...}" : value.text().strip();
        }
        if (column == Records.Column.RULES) {
            return items.stream().map(Json::text).collect(Collectors.joining(" "));
        }
        StringBuilder cells = new StringBuilder();
        for (Json row : items) {
            List<Json> inRow = row.items().isEmpty() ? List.of(row) : row.items();
            if (column == Records.Column.PUZZLE && inRow.size() > 1 && inRow.size() != items.size()) {
                throw new InvalidPuzzleException("row " + (items.indexOf(row) + 1) + " of the grid has " + inRow.size()
                        + " cells instead of " + items.size());
            }
            for (Json cell : inRow) {
                int number = cell.text().length() <= 2 ? cell.number() : -1;
                boolean isDigit = number > 0 && number <= Geometry.MAX_SIZE;
                cells.append(
                        isDigit
                                ? String.valueOf(Digits.symbol(number))
                                : cell.text().isBlank() ? "." : cell.text());
            }
        }
        return cells.toString();
    }
}
