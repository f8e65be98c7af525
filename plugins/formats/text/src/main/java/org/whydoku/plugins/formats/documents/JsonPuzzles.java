package org.whydoku.plugins.formats.documents;

import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.common.Texts;
import org.whydoku.plugins.formats.setters.CoachReader;
import org.whydoku.plugins.formats.setters.FpuzzlesReader;
import org.whydoku.plugins.formats.setters.SudokuPadReader;

/** Reads a JSON object as the kind of puzzle that its keys show, or else finds the puzzles in it. */
public final class JsonPuzzles implements Parser {
    private final Input input;
    private final JsonText text;
    private @Nullable Parser collection;

    private JsonPuzzles(Input input) throws IOException {
        this.input = input;
        text = new JsonText(input);
    }

    /**
     * Reads the JSON inside a link.
     *
     * @throws InvalidPuzzleException if it holds no puzzle
     */
    public static Puzzle read(String object, Input input) {
        return finds(object, input).get(0).reading().get();
    }

    /** Returns whether a JSON object starts at the current line. */
    public static boolean startsHere(Input input) throws IOException {
        return JsonText.startsObject(input);
    }

    /** Returns a parser for the objects that start at the current line. */
    public static Parser parser(Input input) throws IOException {
        return new JsonPuzzles(input);
    }

    @Override
    public boolean advance() throws IOException {
        long line = input.lineNumber(0);
        try {
            if (collection == null) {
                String object = text.nextObject();
                if (object == null) {
                    return false;
                }
                collection = TreeSearch.reporting(finds(object, input), text.line(), input);
            }
            collection = collection.advance() ? collection : null;
        } catch (InvalidPuzzleException e) {
            input.refuse(Math.max(line, text.line()), e);
        }
        return collection != null || text.hasMore();
    }

    /** Returns the reading of a position, or of the JSON of a setter's program; null for any other value. */
    static @Nullable Supplier<Puzzle> ofKnownProgram(Json json, Input input) {
        if (!json.isObject()) {
            return null;
        }
        if (LenientPosition.isOne(json)) {
            return () -> Puzzle.of(input.fromJson(LenientPosition.strict(json)));
        }
        if (holdsCellObjects(json.get("grid")) && (json.has("size") || hasKeyIn(json.get("grid"), "given"))) {
            return () -> new FpuzzlesReader(json, input).puzzle();
        }
        if (json.get("gridSize").number() > 0 && json.has("givenDigits")) {
            return () -> new CoachReader(json, input).puzzle();
        }
        boolean drawn = Stream.of(
                        "regions",
                        "re",
                        "cellSize",
                        "cs",
                        "cages",
                        "ca",
                        "ce",
                        "metadata",
                        "lines",
                        "underlays",
                        "overlays")
                .anyMatch(json::has);
        if (holdsCellObjects(json.get("cells", "ce")) && drawn) {
            return () -> new SudokuPadReader(json, input).puzzle();
        }
        return null;
    }

    private static List<TreeSearch.Find> finds(String object, Input input) {
        InvalidPuzzleException asPosition = null;
        // Nearly always it is our own, and then the plugin's copy of the JSON library need not be loaded.
        if (hasKey(object, "givens")) {
            try {
                Puzzle puzzle = Puzzle.of(input.fromJson(object));
                return List.of(new TreeSearch.Find(0, () -> puzzle));
            } catch (InvalidPuzzleException e) {
                asPosition = e;
            }
        }
        Json json = JsonReader.parse(object);
        List<TreeSearch.Find> finds =
                TreeSearch.in(json.has("steps") && json.has("start") ? json.get("start") : json, input);
        if (!finds.isEmpty()) {
            return finds;
        }
        throw asPosition != null
                ? asPosition
                : new InvalidPuzzleException(
                        json.has("error")
                                ? "this record is an earlier error: "
                                        + Texts.oneLine(json.get("error").text())
                                : "the JSON object has no puzzle: no value in it is a string or an array of cells");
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
        return rows.get(0).get(0).isObject();
    }

    private static boolean hasKeyIn(Json rows, String key) {
        return rows.items().stream().flatMap(row -> row.items().stream()).anyMatch(cell -> cell.has(key));
    }
}
