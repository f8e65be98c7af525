package org.whydoku.plugins.formats.setters;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.common.Texts;
import org.whydoku.plugins.formats.common.Unsupported;
import org.whydoku.plugins.formats.documents.Json;
import org.whydoku.plugins.formats.drawn.Kind;
import org.whydoku.plugins.formats.drawn.Paper;
import org.whydoku.plugins.formats.drawn.Paths;
import org.whydoku.plugins.formats.drawn.Setting;

/** Reads the JSON inside a link of sudoku.coach. Its cells are numbers that count from 0. */
public final class CoachReader {
    private static final Map<String, String> OF_CELLS = Map.ofEntries(
            Map.entry("thermometer", Kind.THERMOMETER),
            Map.entry("betweenLine", Kind.BETWEEN),
            Map.entry("entropicLine", Kind.ENTROPIC),
            Map.entry("modularLine", Kind.MODULAR),
            Map.entry("arrow", Kind.ARROW),
            Map.entry("region", Kind.REGION));

    /** The strokes of these are one line wherever they meet. */
    private static final Map<String, String> OF_JOINED_STROKES =
            Map.of("palindromeLine", Kind.PALINDROME, "regionSumLine", Kind.REGION_SUM, "renban", Kind.RENBAN);

    /** A layer with no clue says nothing if it is one of these, and may be a rule of the whole grid if not. */
    private static final Set<String> KNOWN_WHEN_EMPTY = Set.copyOf(Texts.words(
            "cage whisper lockoutLine difference ratio greaterLess odd even minimum maximum twoCellSum pillArrow"
                    + " quadruple sandwich littleKiller",
            " "));

    private final Json json;
    private final Input input;
    private final int size;
    private final Setting setting;
    private final Set<String> types = new HashSet<>();

    public CoachReader(Json json, Input input) {
        this.json = json;
        this.input = input;
        size = json.get("gridSize").number();
        setting = new Setting(size, input);
    }

    public Puzzle puzzle() {
        if (json.has("regions")) {
            List<Json> regions = json.get("regions").items();
            if (!regions.isEmpty() && regions.size() != size * size) {
                throw new InvalidPuzzleException(
                        "the regions have " + regions.size() + " cells instead of " + size * size);
            }
            setting.setBlocks(IntStream.range(0, size * size)
                    .map(cell -> json.get("regions").get(cell).number())
                    .toArray());
        }
        List<Json> layers = json.get("givenConstraints").items();
        layers.forEach(layer -> types.add(layer.get("type").text()));
        layers.forEach(this::readLayer);
        int[] givens = digits("givenDigits");
        int[] placed = digits("userDigits");
        List<String> marks = Texts.pieces(json.get("userCellCandidates").text(), '-');
        if (marks.size() != givens.length && json.get("userCellCandidates").isSet()) {
            input.warn("the candidates were left out: they are for " + marks.size() + " cells instead of "
                    + givens.length);
        }
        if (Texts.count(json.get("userBoxCandidates").text(), "123456789") > 0) {
            Unsupported.cornerMarks(input);
        }
        setting.enter(builder -> {
            for (int cell = 0; cell < givens.length; cell++) {
                builder.given(cell, givens[cell]);
                if (givens[cell] == 0) {
                    builder.place(cell, placed[cell]);
                }
                int bits = marks.size() == givens.length ? Texts.number(marks.get(cell)) : 0;
                if (bits > 1) {
                    builder.restrict(
                            cell,
                            IntStream.rangeClosed(1, size)
                                    .filter(digit -> (bits >> digit & 1) != 0)
                                    .map(Digits::of)
                                    .sum());
                }
            }
        });
        return setting.puzzle();
    }

    private int[] digits(String key) {
        String text = json.get(key).text();
        int[] digits = text.isEmpty()
                ? new int[size * size]
                : text.chars()
                        .map(symbol -> symbol == '.' ? 0 : Character.digit(symbol, 36))
                        .toArray();
        if (digits.length != size * size || Arrays.stream(digits).anyMatch(digit -> digit < 0 || digit > size)) {
            throw new InvalidPuzzleException("'" + key + "' is not " + size * size + " digits from 0 to " + size);
        }
        return digits;
    }

    private void readLayer(Json layer) {
        String type = layer.get("type").text();
        List<Json> segments = layer.get("segments").items();
        if (layer.get("settings").get("negativeConstraint").isSet() || type.equals("nonconsecutive")) {
            readNegative(type);
        }
        if (OF_JOINED_STROKES.containsKey(type)) {
            readJoined(
                    type,
                    segments.stream()
                            .map(segment -> cells(type, segment))
                            .filter(path -> path.size() > 1)
                            .toList());
            return;
        }
        switch (type) {
            case "nonconsecutive" -> {}
            case "antiKnight", "antiKing" -> setting.addRule(type.toLowerCase(Locale.ROOT));
            case "diagonalPositive", "diagonalNegative" -> setting.addDiagonal(type.endsWith("Positive"));
            case "fog" -> Unsupported.fog(input);
            default -> {
                if (type.startsWith("cosmetic")) {
                    input.warn("the drawing " + Texts.quoted(type)
                            + " was left out; if it is a rule, this is a different puzzle");
                } else if (segments.isEmpty() && !KNOWN_WHEN_EMPTY.contains(type) && !OF_CELLS.containsKey(type)) {
                    setting.lack(Texts.quoted(type));
                } else {
                    segments.forEach(segment -> readSegment(type, segment, layer.get("settings")));
                }
            }
        }
    }

    private void readNegative(String type) {
        boolean ratio = type.equals("ratio");
        if (!ratio && !type.equals("difference") && !type.equals("nonconsecutive")) {
            setting.lack("the negative " + Texts.quoted(type));
            return;
        }
        boolean white = types.contains("difference");
        setting.add(ratio ? Kind.NEGATIVE_RATIO : Kind.NON_CONSECUTIVE, List.of(), ratio || white ? "" : "nowhere");
        if (white && types.contains("ratio")) {
            input.warnOnce(
                    "here a 1 beside a 2 may carry a dot of either colour, where sudoku.coach asks for the one whose rule is negative");
        }
    }

    private void readJoined(String type, List<List<Integer>> strokes) {
        List<List<Integer>> lines = Paths.joined(strokes, Set.of());
        List<Integer> all =
                lines.stream().flatMap(line -> line.stream().distinct()).toList();
        if (all.size() > Set.copyOf(all).size()) {
            setting.lack("a '" + type + "' that branches");
        } else {
            lines.forEach(line -> setting.add(OF_JOINED_STROKES.getOrDefault(type, type), line, ""));
        }
    }

    private void readSegment(String type, Json segment, Json settings) {
        Json parameters = segment.get("parameters");
        if (type.equals("sandwich") || type.equals("littleKiller")) {
            readOutside(type, segment, parameters);
            return;
        }
        List<Integer> cells = cells(type, segment);
        switch (cells.isEmpty() ? "" : type) {
            case "" -> {}
            case "cage" -> setting.add(Kind.CAGE, cells, parameters.get("sum").text());
            case "whisper" ->
                setting.add(
                        Kind.WHISPER,
                        cells,
                        settings.has("difference") ? settings.get("difference").text() : "5");
            case "lockoutLine" -> setting.add(Kind.LOCKOUT, cells, "4");
            case "difference", "ratio" ->
                setting.add(type, cells, parameters.get(type).text());
            case "greaterLess" -> setting.add(Kind.INEQUALITY, Paths.reversed(cells), "");
            case "odd", "even", "minimum", "maximum" -> cells.forEach(cell -> setting.add(type, List.of(cell), ""));
            case "twoCellSum" -> {
                int sum = parameters.get("sum").number();
                setting.add(
                        sum == 5 || sum == 10 ? Kind.XV : Kind.SUM,
                        cells,
                        parameters.get("sum").text());
            }
            case "pillArrow" ->
                setting.add(
                        Kind.ARROW,
                        Stream.concat(
                                        cells.stream().limit(2).sorted(),
                                        cells.stream().skip(2))
                                .toList(),
                        "2");
            case "quadruple" -> {
                if (parameters.get("digits").isSet()) {
                    setting.add(
                            Kind.QUADRUPLE,
                            setting.paper().aroundCorner(cells.get(0)),
                            parameters.get("digits").text());
                }
            }
            default -> {
                if (OF_CELLS.containsKey(type) && (size == 9 || !type.equals("entropicLine"))) {
                    setting.add(OF_CELLS.get(type), cells, "");
                } else {
                    setting.lack(Texts.quoted(type));
                }
            }
        }
    }

    private void readOutside(String type, Json segment, Json parameters) {
        Paper paper = setting.paper();
        String value = parameters.get("value").text();
        if (type.equals("sandwich") && !value.isEmpty()) {
            int index = parameters.get("index").number();
            String side = parameters.get("side").text();
            int edge = side.equals("left") || side.equals("top") ? -1 : size;
            setting.add(
                    Kind.SANDWICH,
                    side.equals("left") || side.equals("right")
                            ? paper.seenFrom(index, edge)
                            : paper.seenFrom(edge, index),
                    value);
        } else if (!value.isEmpty() && !value.equals("0")) {
            int column = (int) segment.get("cells").get(0).get(0).decimal(0);
            int row = (int) segment.get("cells").get(0).get(1).decimal(0);
            int right = parameters.get("positive").isSet() ? -1 : 1;
            List<Integer> downwards = paper.ray(row, column, 1, right);
            setting.add(
                    Kind.LITTLE_KILLER, downwards.isEmpty() ? paper.ray(row, column, -1, -right) : downwards, value);
        }
    }

    private List<Integer> cells(String type, Json segment) {
        List<Integer> cells =
                segment.get("cells").items().stream().map(Json::number).toList();
        if (cells.stream().anyMatch(cell -> cell < 0 || cell >= size * size)) {
            throw new InvalidPuzzleException("a " + Texts.quoted(type) + " has a cell outside the grid");
        }
        return cells;
    }
}
