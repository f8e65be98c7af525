package org.whydoku.plugins.formats.setters;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Rules;
import org.whydoku.plugins.formats.common.Texts;
import org.whydoku.plugins.formats.common.Unsupported;
import org.whydoku.plugins.formats.documents.Json;
import org.whydoku.plugins.formats.drawn.Colours;
import org.whydoku.plugins.formats.drawn.Kind;
import org.whydoku.plugins.formats.drawn.Setting;
import org.whydoku.plugins.formats.drawn.Sketch;
import org.whydoku.plugins.formats.drawn.Sketch.Form;

/** Reads SudokuPad's own JSON, which describes a picture more than a set of rules. */
public final class SudokuPadReader {
    /** The key of the metadata in which Whydoku states the clues that it drew. */
    static final String OWN_POSITION = "whydoku";

    private final Json json;
    private final Input input;
    private final Json metadata;
    private final Map<String, String> captions = new HashMap<>();
    private final Sketch sketch = new Sketch();
    private final List<List<Json>> rows;
    private final int top;
    private final int left;
    private final int size;
    private final Setting setting;

    public SudokuPadReader(Json json, Input input) {
        this.json = json;
        this.input = input;
        metadata = json.get("metadata", "metaData");
        rows = json.get("cells", "ce").items().stream().map(Json::items).toList();
        // Clues outside the grid may stand in cells of their own, which belong to no region.
        List<Json> regions = json.get("regions", "re").items();
        int count = (int) regions.stream()
                .filter(region -> region.items().size() == regions.size())
                .count();
        boolean framed = count == regions.size()
                && count >= Geometry.MIN_SIZE
                && count < rows.get(0).size();
        top = framed ? least(regions, 0) : 0;
        left = framed ? least(regions, 1) : 0;
        size = framed ? count : rows.size();
        setting = new Setting(size, input);
    }

    public Puzzle puzzle() {
        List<Json> cages = json.get("cages", "ca").items().stream()
                .filter(cage ->
                        !FpuzzlesDrawings.addCaption(cage.get("value", "v").text(), captions))
                .toList();
        setting.setDetail(Puzzle.TITLE, metadata.has("t") ? metadata.get("t").text() : about("title"));
        setting.setDetail(Puzzle.AUTHOR, about("author"));
        setting.setDetail(Puzzle.RULES, about("rules"));
        setting.setSolution(inner(CellGrid.solution(about("solution").replace('\n', ','))));
        readRegions();
        readCells();
        if (metadata.has(OWN_POSITION)) {
            Geometry stated = input.fromJson(about(OWN_POSITION)).geometry();
            stated.withoutConstraints().rules().forEach(setting::addRule);
            stated.clues().forEach(setting::add);
            return setting.puzzle();
        }
        readRules();
        cages.forEach(this::readCage);
        if (isFlagged("norowcol") && !drawsEveryLine(cages)) {
            input.warn("the puzzle switches off the rule of rows and columns, but was read with it;"
                    + " if digits may repeat there, this is a different puzzle");
        }
        json.get("lines", "l").items().forEach(line -> readStroke(line, false));
        json.get("arrows", "a").items().forEach(line -> readStroke(line, true));
        json.get("underlays", "u").items().forEach(this::readMark);
        json.get("overlays", "o").items().forEach(this::readMark);
        setting.interpret(sketch, null);
        return setting.puzzle();
    }

    private static int least(List<Json> regions, int axis) {
        return regions.stream()
                .flatMap(region -> region.items().stream())
                .mapToInt(pair -> pair.get(axis).number())
                .min()
                .orElse(0);
    }

    private String about(String key) {
        Json value = metadata.get(key);
        return !value.isSet()
                ? captions.getOrDefault(key, "")
                : value.text() + value.items().stream().map(Json::text).collect(Collectors.joining("\n"));
    }

    private boolean isFlagged(String key) {
        return List.of("true", "t").contains(about(key));
    }

    /** A grid within a frame has its rows and columns as cages, since the program's own would take in the frame. */
    private boolean drawsEveryLine(List<Json> cages) {
        Set<Set<Integer>> areas = cages.stream()
                .map(cage -> Set.copyOf(area(cage.get("cells", "ce"))))
                .collect(Collectors.toSet());
        return IntStream.range(0, size)
                .allMatch(line -> areas.contains(Set.copyOf(setting.paper().seenFrom(line, -1)))
                        && areas.contains(Set.copyOf(setting.paper().seenFrom(-1, line))));
    }

    private int[] inner(int[] digits) {
        int width = rows.get(0).size();
        boolean framed = size < width && digits.length == rows.size() * width;
        return !framed
                ? digits
                : IntStream.range(0, size * size)
                        .map(cell -> digits[(top + cell / size) * width + left + cell % size])
                        .toArray();
    }

    private void readRules() {
        Set<String> words = new LinkedHashSet<>();
        json.get("global").items().forEach(word -> words.add(word.text()));
        Stream.of(Rules.ANTIKNIGHT, Rules.ANTIKING, Kind.NON_CONSECUTIVE)
                .filter(this::isFlagged)
                .forEach(words::add);
        for (String word : words) {
            switch (word) {
                case Rules.ANTIKNIGHT, Rules.ANTIKING, Kind.NON_CONSECUTIVE -> setting.addRule(word);
                case "antiratio" -> setting.addRule(Kind.NEGATIVE_RATIO);
                case "antixv" -> setting.addRule(Kind.NEGATIVE_XV);
                case "disjoint" -> setting.addDisjointGroups();
                default -> setting.lack(Texts.quoted(word));
            }
        }
        if (json.has("foglight") || json.has("fogofwar")) {
            Unsupported.fog(input);
        }
    }

    private void readCells() {
        List<List<Json>> inner = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            List<Json> cells = new ArrayList<>();
            for (int column = 0; column < rows.get(row).size(); column++) {
                Json cell = rows.get(row).get(column);
                if (size == rows.get(0).size() || setting.paper().cell(row - top, column - left) >= 0) {
                    cells.add(cell);
                } else {
                    sketch.add(Sketch.Mark.ofText(
                            new Point(column - left + 0.5, row - top + 0.5),
                            cell.get("value", "v").text()));
                }
            }
            if (!cells.isEmpty()) {
                inner.add(cells);
            }
        }
        List<Json> cells = CellGrid.cells(inner);
        if (inner.size() != size) {
            throw new InvalidPuzzleException("the regions do not lie within the grid");
        }
        CellGrid.warnOfCorners(cells, "pencilMarks", input);
        setting.enter(builder -> {
            for (int cell = 0; cell < cells.size(); cell++) {
                builder.given(cell, CellGrid.digit(cells.get(cell).get("value", "v"), cell, size));
                builder.restrict(cell, CellGrid.digits(cells.get(cell).get("centremarks"), cell, size));
                if (cells.get(cell).has("givenPencilMarks")) {
                    builder.givenCandidates(
                            cell, CellGrid.digits(cells.get(cell).get("givenPencilMarks"), cell, size));
                }
            }
        });
    }

    private void readRegions() {
        int[] blocks = new int[size * size];
        Arrays.fill(blocks, -1);
        List<Json> regions = json.get("regions", "re").items();
        for (int region = 0; region < regions.size(); region++) {
            List<Integer> cells = area(regions.get(region));
            if (cells.stream().anyMatch(cell -> blocks[cell] >= 0)) {
                setting.add(Kind.REGION, cells, "");
            } else {
                for (int cell : cells) {
                    blocks[cell] = region;
                }
            }
        }
        if (regions.isEmpty() && !metadata.has(OWN_POSITION)) {
            input.warn("the puzzle lists no regions, so it has no boxes; --boxes adds them");
        }
        setting.setBlocks(blocks);
    }

    private void readCage(Json cage) {
        List<Integer> cells = area(cage.get("cells", "ce"));
        String label = cage.has("sum")
                ? cage.get("sum").text()
                : cage.get("value", "v").text();
        // Penpa's converter writes the total with its cell, as in r1c2=14.
        String converted = cage.get("cageValue").text();
        label = label.isEmpty() ? converted.substring(converted.indexOf('=') + 1) : label;
        boolean mayRepeat = cage.has("unique") && !cage.get("unique").isSet();
        boolean outlined = !cage.get("hidden").isSet()
                && (!cage.has("style") || cage.get("style").text().equals("killer"));
        boolean house = cells.size() == size && Texts.number(label) == size * (size + 1) / 2;
        if (cells.isEmpty() || (mayRepeat && label.isEmpty())) {
            return;
        }
        if (cage.get("style").text().equals("extraregion")
                || (!mayRepeat && (house || (!outlined && cage.has("unique") && label.isEmpty())))) {
            setting.add(Kind.REGION, cells, "");
        } else if (cage.get("style").text().endsWith("Indexer")) {
            String kind = cage.get("style")
                    .text()
                    .replace("fp", "")
                    .replace("Indexer", "-indexer")
                    .toLowerCase(Locale.ROOT);
            cells.forEach(cell -> setting.add(kind, List.of(cell), ""));
        } else {
            sketch.addCage(cells, label, mayRepeat);
        }
    }

    private void readStroke(Json line, boolean arrow) {
        List<Point> points =
                line.get("wayPoints", "wp").items().stream().map(this::point).toList();
        if (points.isEmpty()) {
            sketch.addOther();
        } else {
            String colour = Colours.ofLine(line.get("color", "c").text());
            sketch.add(new Sketch.Stroke(
                    points, colour, line.get("thickness", "th").decimal(0), arrow));
        }
    }

    private void readMark(Json shape) {
        double width = shape.get("width", "w").decimal(0);
        double angle = shape.get("angle").decimal(0);
        String fill = Colours.name(shape.get("backgroundColor", "c2").text());
        String outline = Colours.name(shape.get("borderColor", "c1").text());
        boolean unseen = Stream.of(fill, outline).allMatch(List.of(Colours.NONE, Colours.WHITE)::contains);
        Form form = unseen || width == 0
                ? Form.BARE
                : shape.get("rounded", "r").isSet()
                        ? Form.ROUND
                        : Math.round(angle) % 90 == 0 ? Form.SQUARE : Form.DIAMOND;
        sketch.add(new Sketch.Mark(
                point(shape.get("center", "ct")),
                form,
                width,
                shape.get("height", "h").decimal(0),
                fill,
                shape.get("text", "te").text().strip(),
                angle));
    }

    private Point point(Json pair) {
        return new Point(pair.get(1).decimal(-9) - left, pair.get(0).decimal(-9) - top);
    }

    private List<Integer> area(Json coordinates) {
        Set<Integer> cells = new LinkedHashSet<>();
        for (Json pair : coordinates.items()) {
            if (pair.items().size() != 2) {
                throw new InvalidPuzzleException("a region or a cage has a cell that is not [row, column]");
            }
            int cell =
                    setting.paper().cell(pair.get(0).number() - top, pair.get(1).number() - left);
            if (cell < 0) {
                throw new InvalidPuzzleException("a region or a cage has the cell ["
                        + Texts.oneLine(pair.get(0).text()) + ", "
                        + Texts.oneLine(pair.get(1).text()) + "], which is outside the grid");
            }
            cells.add(cell);
        }
        return List.copyOf(cells);
    }
}
