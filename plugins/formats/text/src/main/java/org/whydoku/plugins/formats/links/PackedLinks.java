package org.whydoku.plugins.formats.links;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Rules;
import org.whydoku.plugins.formats.common.Alphabet;
import org.whydoku.plugins.formats.common.Details;
import org.whydoku.plugins.formats.common.Texts;
import org.whydoku.plugins.formats.common.Unsupported;
import org.whydoku.plugins.formats.documents.JsonPuzzles;

/** Reads the links of f-puzzles and SudokuPad, most of which are compressed JSON. */
final class PackedLinks {
    private static final int MOST_REPAIRS_TRIED = 60;
    // Each try may unpack to the limit.
    private static final int LONGEST_REPAIRED = 20_000;

    private PackedLinks() {}

    static Puzzle fpuzzles(Link link, Input input) throws IOException {
        String payload = link.text().startsWith("N4I") ? link.text() : link.parameter("load");
        if (payload == null) {
            throw onlyName("f-puzzles");
        }
        return JsonPuzzles.read(link.expanded(payload), input);
    }

    static Puzzle sudokuPad(Link link, Input input) throws IOException {
        String id = puzzleId(link);
        if (id.startsWith("scf") && id.length() > 16) {
            return shortForm(id.substring(3), input);
        }
        for (String prefix : List.of("fpuzzles", "fpuz", "scl", "ctc")) {
            // Whatever starts with a brace is compressed to an N first; a name on the server may start with "ctc".
            if (id.startsWith(prefix + "N")) {
                return unpack(link, id.substring(prefix.length()), input);
            }
        }
        throw onlyName("SudokuPad");
    }

    private static String puzzleId(Link link) {
        String text = link.text();
        String named = link.parameter("puzzleid");
        int host = Math.max(text.indexOf(".app/"), text.indexOf(".com/"));
        String path = named != null ? named : host < 0 ? text : text.substring(host + ".app/".length());
        path = path.startsWith("sudoku/") ? path.substring("sudoku/".length()) : path;
        return path.indexOf('?') < 0 ? path : path.substring(0, path.indexOf('?'));
    }

    private static Puzzle unpack(Link link, String payload, Input input) throws IOException {
        String json;
        try {
            json = link.expanded(payload);
        } catch (InvalidPuzzleException e) {
            json = repaired(payload);
            if (json == null) {
                throw e;
            }
        }
        if (!json.endsWith("}")) {
            json = Objects.requireNonNullElse(repaired(payload), json);
        }
        return JsonPuzzles.read(CompactJson.expand(json), input);
    }

    /** Servers turn two slashes in a path into one. Returns the text if doubling one makes the data end in its place. */
    private static @Nullable String repaired(String payload) {
        int length = Texts.endOfRun(payload, 0, LzString.ALPHABET);
        int slash = length > LONGEST_REPAIRED ? -1 : payload.indexOf('/');
        for (int tried = 0; slash >= 0 && tried < MOST_REPAIRS_TRIED; tried++) {
            LzString.Expanded expanded = tryExpanding(payload.substring(0, slash) + '/' + payload.substring(slash));
            if (expanded != null && expanded.used() >= length && expanded.text().endsWith("}")) {
                return expanded.text();
            }
            slash = payload.indexOf('/', slash + 1);
        }
        return null;
    }

    private static LzString.@Nullable Expanded tryExpanding(String payload) {
        try {
            return LzString.expand(payload);
        } catch (InvalidPuzzleException notThere) {
            return null;
        }
    }

    /** Reads the givens in Sudoku Exchange's short code, and the flags after a star or after the 81st cell. */
    private static Puzzle shortForm(String text, Input input) {
        int end = text.contains("*") ? text.indexOf('*') : Exchange.endOfShortCode(text);
        List<String> rules = new ArrayList<>();
        Map<String, String> details = new LinkedHashMap<>();
        for (int at = end; at < text.length(); at++) {
            char flag = text.charAt(at);
            if (flag == 'x' || flag == 'w') {
                rules.add(flag == 'x' ? Rules.DIAGONAL : Rules.WINDOKU);
            } else if (flag == 't' || flag == 'a') {
                StringBuilder words = new StringBuilder();
                for (at++; at < text.length() && (text.charAt(at) != '*' || text.startsWith("**", at)); at++) {
                    words.append(text.charAt(at));
                    at += text.charAt(at) == '*' ? 1 : 0;
                }
                // Percent escapes have become one character for each byte.
                byte[] bytes = words.toString().getBytes(StandardCharsets.ISO_8859_1);
                details.put(flag == 't' ? Puzzle.TITLE : Puzzle.AUTHOR, new String(bytes, StandardCharsets.UTF_8));
            } else if (flag != '*' && flag != '.') {
                Unsupported.rule("the flag " + Texts.quoted(String.valueOf(flag)), input);
            }
        }
        Geometry geometry = input.geometry(Geometry.builder(9).rules(rules).build());
        String cells = Exchange.fromShortCode(text.substring(0, end));
        return Details.addedTo(Puzzle.of(Alphabet.givens(cells, geometry, input)), details);
    }

    static InvalidPuzzleException onlyName(String site) {
        return new InvalidPuzzleException("this short link holds only a name on the server of " + site
                + ", not the puzzle; open it there, and copy the long link");
    }
}
