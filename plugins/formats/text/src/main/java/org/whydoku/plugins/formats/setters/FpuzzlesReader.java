package org.whydoku.plugins.formats.setters;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Rules;
import org.whydoku.plugins.formats.common.Layouts;
import org.whydoku.plugins.formats.common.Texts;
import org.whydoku.plugins.formats.common.Unsupported;
import org.whydoku.plugins.formats.documents.Json;
import org.whydoku.plugins.formats.drawn.Kind;
import org.whydoku.plugins.formats.drawn.Setting;

/** Reads the JSON of f-puzzles. Any key that is set and not known is a rule that is lacking. */
public final class FpuzzlesReader {
    private static final Set<String> HARMLESS = Set.of(
            "size",
            "grid",
            "title",
            "author",
            "ruleset",
            "solution",
            "disabledlogic",
            "truecandidatesoptions",
            "highlightConflicts",
            "successMessage",
            "id",
            "line",
            "circle",
            "rectangle",
            "text",
            "cage",
            "metadata");

    private final Json json;
    private final Input input;
    private final List<Json> cells;
    private final int size;
    private final Setting setting;

    public FpuzzlesReader(Json json, Input input) {
        this.json = json;
        this.input = input;
        size = json.get("grid").items().size();
        setting = new Setting(size, input);
        cells = CellGrid.cells(
                json.get("grid").items().stream().map(Json::items).toList());
        if (json.get("size").isSet() && json.get("size").number() != size) {
            throw new InvalidPuzzleException(
                    "the size is " + Texts.quoted(json.get("size").text()) + ", but the grid has " + size + " rows");
        }
    }

    public Puzzle puzzle() {
        setting.setBlocks(IntStream.range(0, cells.size())
                .map(cell -> cells.get(cell).has("region")
                        ? cells.get(cell).get("region").number()
                        : Layouts.usualBlock(cell, size))
                .toArray());
        Set<String> stated = new HashSet<>();
        for (String key : json.keys()) {
            FpuzzlesKey.named(key).ifPresent(known -> stated.add(known.kind()));
            if (json.get(key).isSet() && !HARMLESS.contains(key)) {
                readRule(key);
            }
        }
        readCells();
        FpuzzlesDrawings drawings = new FpuzzlesDrawings(json, cells, setting.paper());
        Map<String, String> captions = drawings.captions();
        setting.setDetail(Puzzle.TITLE, json.get("title").text());
        setting.setDetail(Puzzle.AUTHOR, json.get("author").text());
        setting.setDetail(
                Puzzle.RULES, json.has("ruleset") ? json.get("ruleset").text() : captions.getOrDefault("rules", ""));
        setting.setSolution(CellGrid.solution(captions.getOrDefault("solution", "")));
        setting.setSolution(CellGrid.solution(json.get("solution")));
        setting.interpret(drawings.sketch(), stated);
        return setting.puzzle();
    }

    /** Returns the row and the column, counted from 0, of a name such as R1C2. They may lie outside the grid. */
    static int[] place(Json name, String key) {
        List<String> numbers = Texts.words(name.text(), "RCrc");
        if (numbers.size() != 2 || numbers.stream().anyMatch(number -> Texts.number(number) < 0)) {
            throw new InvalidPuzzleException(
                    "a cell of '" + key + "' is named as in R1C2, not " + Texts.quoted(name.text()));
        }
        return new int[] {Texts.number(numbers.get(0)) - 1, Texts.number(numbers.get(1)) - 1};
    }

    private void readRule(String key) {
        switch (key) {
            case Rules.ANTIKNIGHT, Rules.ANTIKING, Kind.NON_CONSECUTIVE -> setting.addRule(key);
            case "diagonal+", "diagonal-" -> setting.addDiagonal(key.endsWith("+"));
            case "disjointgroups" -> setting.addDisjointGroups();
            case "negative" -> json.get(key).items().forEach(negative -> readNegative(negative.text()));
            case "fogofwar", "foglight" -> Unsupported.fog(input);
            default ->
                FpuzzlesKey.named(key)
                        .filter(known -> json.get(key).isArray())
                        .ifPresentOrElse(
                                known -> json.get(key).items().forEach(item -> readClue(known, item)),
                                () -> readUnknown(key));
        }
    }

    /** A rule is a flag, a number or a list; text under another key is somebody's remark. */
    private void readUnknown(String key) {
        Json value = json.get(key);
        if (value.text().isEmpty() || value.text().equals("true") || value.number() >= 0) {
            setting.lack(Texts.quoted(key));
        } else {
            input.warnOnce("the text under the key " + Texts.quoted(key) + " was left out");
        }
    }

    private void readNegative(String name) {
        boolean plainDots = json.get("difference").items().stream()
                .allMatch(dot -> dot.get("value").number() <= 1);
        if (name.equals("ratio") || name.equals("xv")) {
            setting.addRule(name.equals("xv") ? Kind.NEGATIVE_XV : Kind.NEGATIVE_RATIO);
        } else if (name.equals("difference") && plainDots) {
            setting.addRule(Kind.NON_CONSECUTIVE);
        } else if (name.equals("foglight")) {
            Unsupported.fog(input);
        } else {
            setting.lack("the negative " + Texts.quoted(name));
        }
    }

    private void readClue(FpuzzlesKey key, Json item) {
        String value = item.get("value").text();
        String kind = key.kind();
        switch (key.shape()) {
            case LINES -> paths(key, item).forEach(path -> setting.add(kind, path, value));
            case ARROW -> {
                List<Integer> bulb = cells(key, item.get("cells"));
                for (List<Integer> path : paths(key, item)) {
                    setting.add(
                            kind,
                            Stream.concat(bulb.stream(), path.stream().skip(1)).toList(),
                            "" + bulb.size());
                }
            }
            case CELL -> setting.add(kind, List.of(cell(key, item.get("cell"))), "");
            case EACH_CELL -> cells(key, item.get("cells")).forEach(cell -> setting.add(kind, List.of(cell), ""));
            case CELLS -> {
                // A mark on an edge that has no letter yet says nothing.
                if (!kind.equals(Kind.XV) || !value.isBlank()) {
                    setting.add(
                            kind,
                            cells(key, item.get("cells")).stream().distinct().toList(),
                            value);
                }
            }
            case CLONE -> {
                List<Integer> original = cells(key, item.get("cells"));
                List<Integer> copy = cells(key, item.get("cloneCells"));
                if (original.size() != copy.size()) {
                    throw new InvalidPuzzleException(
                            "a 'clone' has " + original.size() + " cells, and its copy " + copy.size());
                }
                setting.add(
                        kind, Stream.concat(original.stream(), copy.stream()).toList(), "");
            }
            case QUADRUPLE -> {
                List<String> digits = item.get("values").items().stream()
                        .map(digit -> Texts.withoutZeroFraction(digit.text()))
                        .toList();
                if (!digits.isEmpty()) {
                    setting.add(kind, cells(key, item.get("cells")), String.join(" ", digits));
                }
            }
            case OUTSIDE, DIAGONAL -> {
                if (!value.isBlank()) {
                    readOutside(key, item, value);
                }
            }
        }
    }

    private void readOutside(FpuzzlesKey key, Json item, String value) {
        int[] place = place(item.get("cell"), key.key());
        String direction = item.get("direction").text();
        boolean slanting = key.shape() == FpuzzlesKey.Shape.DIAGONAL;
        List<Integer> seen = slanting
                ? setting.paper()
                        .ray(place[0], place[1], direction.startsWith("U") ? -1 : 1, direction.endsWith("L") ? -1 : 1)
                : setting.paper().seenFrom(place[0], place[1]);
        if (seen.isEmpty() || (slanting && !List.of("UL", "UR", "DL", "DR").contains(direction))) {
            throw new InvalidPuzzleException("the '" + key.key() + "' at "
                    + item.get("cell").text() + " does not point into the grid from its edge");
        }
        Clue clue = Kind.clue(key.kind(), seen, value);
        setting.add(seen.size() == 1 && place[0] >= 0 && place[0] < size ? clue.with("beside", "row") : clue);
    }

    /** A click leaves a line of one cell, which says nothing. */
    private List<List<Integer>> paths(FpuzzlesKey key, Json item) {
        return item.get("lines").items().stream()
                .map(line -> cells(key, line))
                .filter(path -> path.size() > 1)
                .toList();
    }

    private List<Integer> cells(FpuzzlesKey key, Json names) {
        return names.items().stream().map(name -> cell(key, name)).toList();
    }

    private int cell(FpuzzlesKey key, Json name) {
        int[] place = place(name, key.key());
        int cell = setting.paper().cell(place[0], place[1]);
        if (cell < 0) {
            throw new InvalidPuzzleException(
                    "a '" + key.key() + "' has the cell " + name.text() + ", which is outside the grid");
        }
        return cell;
    }

    private void readCells() {
        int[] digits = IntStream.range(0, cells.size())
                .map(cell -> CellGrid.digit(cells.get(cell).get("value"), cell, size))
                .toArray();
        boolean solved = !json.has("solution")
                && Arrays.stream(digits).allMatch(digit -> digit > 0)
                && !cells.stream().allMatch(cell -> cell.get("given").isSet());
        if (solved) {
            input.warn("every cell is filled, so the digits that are not givens were read as the setter's solution");
            setting.setSolution(digits);
        }
        CellGrid.warnOfCorners(cells, "cornerPencilMarks", input);
        setting.enter(builder -> {
            for (int cell = 0; cell < digits.length; cell++) {
                Json described = cells.get(cell);
                if (described.get("given").isSet()) {
                    builder.given(cell, digits[cell]);
                } else if (!solved) {
                    builder.place(cell, digits[cell]);
                }
                if (described.get("givenPencilMarks").isSet()) {
                    builder.givenCandidates(cell, CellGrid.digits(described.get("givenPencilMarks"), cell, size));
                }
                if (!solved) {
                    builder.restrict(cell, CellGrid.digits(described.get("centerPencilMarks"), cell, size));
                }
            }
        });
    }
}
