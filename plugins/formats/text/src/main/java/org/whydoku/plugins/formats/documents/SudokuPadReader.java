package org.whydoku.plugins.formats.documents;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;
import org.whydoku.plugins.formats.common.Unsupported;

/** Reads SudokuPad's own JSON, which describes a picture more than a set of rules. */
final class SudokuPadReader {
    private static final List<String> DRAWN_RULES = List.of(
            "thermo",
            "arrow",
            "kropki",
            "whisper",
            "renban",
            "palindrom",
            "sandwich",
            "killer",
            "consecutive",
            "ratio of");

    private final Json json;
    private final Input input;
    private final Setting setting;
    private final Map<String, Json> metadata = new HashMap<>();
    private final Map<String, String> captions = new HashMap<>();

    SudokuPadReader(Json json, Input input) {
        this.json = json;
        this.input = input;
        setting = new Setting(json.get("cells", "ce"), input);
        Json listed = json.get("metadata", "metaData");
        for (String key : listed.keys()) {
            metadata.put(key.equals("t") ? "title" : key, listed.get(key));
        }
    }

    Puzzle puzzle() {
        readCages();
        for (String rule : List.of(Rules.ANTIKNIGHT, Rules.ANTIKING)) {
            if (List.of("true", "t").contains(about(rule))) {
                setting.addRule(rule);
            }
        }
        if (List.of("true", "t").contains(about("nonconsecutive"))) {
            Unsupported.rule("'nonconsecutive'", input);
        }
        readDrawings();
        Geometry geometry = setting.geometry(blocks(), "cages or extra regions");
        setting.warnOfRulesText(about("rules"), geometry);
        Position.Builder builder = Position.builder(geometry);
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            Json described = setting.cells().get(cell);
            builder.given(cell, setting.digit(described.get("value", "v"), cell));
            int marks = setting.digits(described.get("centremarks"), cell);
            if (marks != 0) {
                builder.restrict(cell, marks);
            }
            if (described.get("pencilMarks").isSet()) {
                input.warnOnce("corner marks were left out, since they do not list all of a cell's candidates");
            }
        }
        Puzzle puzzle = Puzzle.of(builder.build());
        Json solution = metadata.get("solution");
        return (solution == null ? puzzle : setting.withSolution(puzzle, solution))
                .with(Puzzle.TITLE, about("title"))
                .with(Puzzle.AUTHOR, about("author"));
    }

    private String about(String key) {
        Json value = metadata.get(key);
        if (value == null) {
            return captions.getOrDefault(key, "");
        }
        return value.text() + value.items().stream().map(Json::text).collect(Collectors.joining(" "));
    }

    private void readCages() {
        boolean sums = false;
        for (Json cage : json.get("cages", "ca").items()) {
            String label = cage.get("value", "v").text();
            Json cells = cage.get("cells", "ce");
            int colon = label.indexOf(':');
            if (!cells.isSet()) {
                if (colon > 0) {
                    captions.merge(
                            label.substring(0, colon),
                            label.substring(colon + 1).strip(),
                            (a, b) -> a + " " + b);
                }
            } else if (cage.get("sum").isSet() || !label.isBlank()) {
                sums |= !isSumOfHouse(cage.has("sum") ? cage.get("sum") : cage.get("value", "v"), cells);
                setting.addGroup(sums ? Set.of() : group(cells));
            } else {
                setting.addGroup(group(cells));
            }
        }
        if (sums) {
            Unsupported.rule("killer cages", input);
        }
    }

    /** Converters write rows and diagonals as hidden cages, with the sum of all digits. */
    private boolean isSumOfHouse(Json sum, Json cells) {
        return cells.items().size() == setting.size() && sum.number() == setting.size() * (setting.size() + 1) / 2;
    }

    private void readDrawings() {
        Set<Boolean> diagonals = new HashSet<>();
        int others = json.get("overlays", "o").items().size()
                + json.get("underlays", "u").items().size();
        String size = Integer.toString(setting.size());
        for (Json line : json.get("lines", "l").items()) {
            List<String> points = new ArrayList<>();
            for (Json point : line.get("wayPoints", "wp").items()) {
                points.add(point.items().stream().map(Json::text).collect(Collectors.joining(",")));
            }
            boolean down = points.containsAll(List.of("0,0", size + "," + size));
            if (points.size() == 2 && (down || points.containsAll(List.of("0," + size, size + ",0")))) {
                diagonals.add(down);
            } else {
                others++;
            }
        }
        if (diagonals.size() == 2) {
            setting.addRule(Rules.DIAGONAL);
            input.warn("the lines from corner to corner were read as the rule 'diagonal'");
        } else if (diagonals.size() == 1) {
            Unsupported.rule("one diagonal without the other", input);
        }
        if (json.get("arrows", "a").isSet()) {
            Unsupported.rule("arrows", input);
        }
        if (others > 0) {
            refuseOrWarnOfDrawings();
        }
    }

    /** Only the rules in words can tell a thermometer from a decoration. */
    private void refuseOrWarnOfDrawings() {
        String words = (about("title") + " " + about("rules")).toLowerCase(Locale.ROOT);
        for (String rule : DRAWN_RULES) {
            if (words.contains(rule)) {
                Unsupported.rule("drawings that its text explains with '" + rule + "'", input);
                return;
            }
        }
        input.warn("drawings were left out; if they stand for rules, such as thermometers, this is a different puzzle");
    }

    private int[] blocks() {
        int[] blocks = new int[setting.cells().size()];
        Arrays.fill(blocks, -1);
        List<Json> regions = json.get("regions", "re").items();
        for (int region = 0; region < regions.size(); region++) {
            Set<Integer> cells = group(regions.get(region));
            if (cells.stream().anyMatch(cell -> blocks[cell] >= 0)) {
                setting.addGroup(cells);
            } else {
                for (int cell : cells) {
                    blocks[cell] = region;
                }
            }
        }
        if (regions.isEmpty()) {
            input.warn("the puzzle lists no regions, so it has no boxes; --boxes adds them");
        }
        return blocks;
    }

    private Set<Integer> group(Json coordinates) {
        Set<Integer> cells = new HashSet<>();
        for (Json pair : coordinates.items()) {
            if (pair.items().size() != 2) {
                throw new InvalidPuzzleException("a region or a cage has a cell that is not [row, column]");
            }
            cells.add(setting.cell(
                    pair.items().get(0).number(), pair.items().get(1).number()));
        }
        return cells;
    }
}
