package org.whydoku.plugins.formats.documents;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;
import org.whydoku.plugins.formats.common.Sequels;
import org.whydoku.plugins.formats.common.Texts;
import org.whydoku.plugins.formats.common.Unsupported;

/** Reads the JSON of f-puzzles. Any key that is set and not known to be harmless is a rule, and is refused. */
final class FpuzzlesReader {
    private static final Set<String> HARMLESS = Set.of(
            "size",
            "grid",
            "title",
            "author",
            "ruleset",
            "solution",
            "extraregion",
            "killercage",
            "diagonal+",
            "diagonal-",
            "disabledlogic",
            "truecandidatesoptions",
            "highlightConflicts",
            "successMessage",
            "id");
    private static final Set<String> DRAWINGS = Set.of("line", "circle", "rectangle", "text", "cage");
    private static final Map<String, String> RULES =
            Map.of("antiknight", Rules.ANTIKNIGHT, "antiking", Rules.ANTIKING, "disjointgroups", Rules.DISJOINT);

    private final Json json;
    private final Input input;
    private final Setting setting;

    FpuzzlesReader(Json json, Input input) {
        this.json = json;
        this.input = input;
        setting = new Setting(json.get("grid"), input);
        if (json.get("size").isSet() && json.get("size").number() != setting.size()) {
            throw new InvalidPuzzleException("the size is "
                    + Texts.quoted(json.get("size").text()) + ", but the grid has " + setting.size() + " rows");
        }
    }

    /** Returns the box that f-puzzles puts a cell in unless told otherwise; at a prime size that is its row. */
    static int usualBlock(int cell, int size) {
        Geometry usual = Geometry.of(size);
        return usual.boxHeight() == 0 ? usual.row(cell) : usual.block(cell) - 2 * size;
    }

    Puzzle puzzle() {
        readRules();
        int[] blocks = new int[setting.cells().size()];
        for (int cell = 0; cell < blocks.length; cell++) {
            Json described = setting.cells().get(cell);
            blocks[cell] =
                    described.has("region") ? described.get("region").number() : usualBlock(cell, setting.size());
        }
        Geometry geometry = setting.geometry(blocks, "extra regions or killer cages");
        setting.warnOfRulesText(json.get("ruleset").text(), geometry);
        Position position = position(geometry);
        Puzzle puzzle = Puzzle.of(position);
        if (!json.has("solution") && position.hasProgress() && Sequels.isComplete(position)) {
            input.warn("every cell is filled, so the digits that are not givens were read as the setter's solution");
            puzzle = Puzzle.of(position.puzzle()).withSolution(position);
        }
        return setting.withSolution(puzzle, json.get("solution"))
                .with(Puzzle.TITLE, json.get("title").text())
                .with(Puzzle.AUTHOR, json.get("author").text());
    }

    private void readRules() {
        List<String> unknown = new ArrayList<>();
        for (String key : json.keys()) {
            if (!json.get(key).isSet() || HARMLESS.contains(key)) {
                continue;
            }
            if (RULES.containsKey(key)) {
                setting.addRule(RULES.get(key));
            } else if (DRAWINGS.contains(key)) {
                input.warn(
                        "the drawing '" + key + "' was left out; if it stands for a rule, this is a different puzzle");
            } else if (unknown.size() < 10) {
                unknown.add(Texts.quoted(key));
            }
        }
        if (json.get("diagonal+").isSet() && json.get("diagonal-").isSet()) {
            setting.addRule(Rules.DIAGONAL);
        } else if (json.get("diagonal+").isSet() || json.get("diagonal-").isSet()) {
            unknown.add("one diagonal without the other");
        }
        boolean sums = false;
        for (Json cage : json.get("killercage").items()) {
            if (cage.get("value").isSet()) {
                sums = true;
            } else {
                addGroup(cage);
            }
        }
        if (sums) {
            unknown.add(0, "killer cages ('killercage')");
        }
        json.get("extraregion").items().forEach(this::addGroup);
        if (!unknown.isEmpty()) {
            Unsupported.rule(String.join(", ", unknown), input);
        }
    }

    private void addGroup(Json group) {
        Set<Integer> cells = new HashSet<>();
        for (Json name : group.get("cells").items()) {
            List<String> numbers = Texts.words(name.text(), "RCrc");
            if (numbers.size() != 2) {
                throw new InvalidPuzzleException("a cell is named as in R1C2, not " + Texts.quoted(name.text()));
            }
            cells.add(setting.cell(Texts.number(numbers.get(0)) - 1, Texts.number(numbers.get(1)) - 1));
        }
        setting.addGroup(cells);
    }

    private Position position(Geometry geometry) {
        Position.Builder builder = Position.builder(geometry);
        boolean corners = false;
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            Json described = setting.cells().get(cell);
            int digit = setting.digit(described.get("value"), cell);
            if (described.get("given").isSet()) {
                builder.given(cell, digit);
            } else if (digit != 0) {
                builder.place(cell, digit);
            }
            int clues = setting.digits(described.get("givenPencilMarks"), cell);
            if (clues != 0) {
                builder.givenCandidates(cell, clues);
            }
            int marks = setting.digits(described.get("centerPencilMarks"), cell);
            if (marks != 0) {
                builder.restrict(cell, marks);
            }
            corners |= described.get("cornerPencilMarks").isSet();
        }
        if (corners) {
            input.warn("corner marks were left out, since they do not list all of a cell's candidates");
        }
        return builder.build();
    }
}
