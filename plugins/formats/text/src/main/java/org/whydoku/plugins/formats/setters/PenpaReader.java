package org.whydoku.plugins.formats.setters;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.common.Texts;
import org.whydoku.plugins.formats.documents.Json;
import org.whydoku.plugins.formats.documents.JsonReader;
import org.whydoku.plugins.formats.drawn.Colours;
import org.whydoku.plugins.formats.drawn.Kind;
import org.whydoku.plugins.formats.drawn.Paper;
import org.whydoku.plugins.formats.drawn.Setting;
import org.whydoku.plugins.formats.drawn.Sketch;
import org.whydoku.plugins.formats.drawn.Sketch.Form;

/** Reads the text inside a Penpa link. It states thermometers, arrows and cages, and only draws everything else. */
public final class PenpaReader {
    private static final int QUESTION_LINE = 3;
    private static final int ANSWER_LINE = 4;
    private static final int CELLS_LINE = 5;
    private static final int COLOURS_LINE = 14;
    private static final Pattern TEXT_OR_ABBREVIATION = Pattern.compile("\"[^\"]*+\"|z[0-9A-Z_]");
    private static final Map<Integer, String> LINE_COLOURS =
            Map.of(3, "green", 5, Colours.GREY, 8, "red", 9, "blue", 30, "green");
    private static final List<String> SURFACE_COLOURS = List.of(
            "none", "grey", "green", "grey", "black", "blue", "red", "yellow", "grey", "pink", "orange", "purple",
            "orange");
    private static final Map<String, Double> SYMBOL_SIZES =
            Map.of("LL", 1.0, "L", 0.86, "M", 0.7, "S", 0.44, "SS", 0.26);
    private static final Map<String, Form> SYMBOL_FORMS =
            Map.of("circle", Form.ROUND, "square", Form.SQUARE, "diamond", Form.DIAMOND);

    private final List<String> header;
    private final Json question;
    private final Json answer;
    private final Json colours;
    private final PenpaBoard board;
    private final Setting setting;
    private final Input input;
    private final Sketch sketch = new Sketch();

    public PenpaReader(String text, Input input) {
        this.input = input;
        List<String> lines = Texts.pieces(text, '\n');
        header = Texts.pieces(lines.get(0), ',');
        if (lines.size() <= CELLS_LINE
                || header.size() < 3
                || Texts.number(header.get(1)) < 1
                || Texts.number(header.get(2)) < 1
                || header.get(1).length() > 3
                || header.get(2).length() > 3) {
            throw new InvalidPuzzleException("the link's data is no Penpa board");
        }
        if (!List.of("square", "sudoku").contains(header.get(0))) {
            throw new InvalidPuzzleException("Penpa's board " + Texts.quoted(header.get(0)) + " is not supported");
        }
        question = layer(lines, QUESTION_LINE);
        answer = layer(lines, ANSWER_LINE);
        colours = layer(lines, COLOURS_LINE);
        board = new PenpaBoard(
                Texts.number(header.get(1)), Texts.number(header.get(2)), JsonReader.parse(lines.get(CELLS_LINE)));
        setting = new Setting(board.size(), input);
    }

    public Puzzle puzzle() {
        setting.setDetail(Puzzle.TITLE, field(15).replaceFirst("^Title: ?", ""));
        setting.setDetail(Puzzle.AUTHOR, field(16).replaceFirst("^Author: ?", ""));
        setting.setDetail(
                Puzzle.RULES,
                field(18)
                        .replace("%2D", "\n")
                        .replace("<br>", "\n")
                        .replace("%2E", "&")
                        .replace("%2F", "="));
        readEdges();
        question.get("number", "zN").members().forEach(this::readNumber);
        readAnswer();
        paths(question.get("thermo", "zT")).forEach(path -> setting.add(Kind.THERMOMETER, path, ""));
        paths(question.get("arrows", "z3")).forEach(path -> setting.add(Kind.ARROW, path, ""));
        readCages();
        readDrawings();
        setting.interpret(sketch, null);
        return setting.puzzle();
    }

    /** The abbreviations for keys are left as they are, and only made JSON. */
    private static Json layer(List<String> lines, int index) {
        String line = index < lines.size() && lines.get(index).startsWith("{") ? lines.get(index) : "{}";
        return JsonReader.parse(TEXT_OR_ABBREVIATION
                .matcher(line)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group().equals("zO")
                                ? "null"
                                : found.group().startsWith("z") ? '"' + found.group() + '"' : found.group())));
    }

    private String field(int index) {
        return index < header.size() ? header.get(index).replace("%2C", ",").replace("zZ", "z") : "";
    }

    /** Thick lines along the edges make the regions, and a slanting one from corner to corner is a diagonal. */
    private void readEdges() {
        Paper paper = setting.paper();
        Set<Point> walls = new HashSet<>();
        Set<Point> slants = new HashSet<>();
        question.get("lineE", "zE").members().forEach((ends, style) -> {
            List<Point> points = points(ends);
            boolean slanting = points.get(0).x() != points.get(1).x()
                    && points.get(0).y() != points.get(1).y();
            if (slanting || style.number() == 2 || style.number() == 21) {
                (slanting ? slants : walls).add(Paper.middle(points));
            } else {
                sketch.addOther();
            }
        });
        Set<Point> strays = new HashSet<>(slants);
        for (boolean rising : new boolean[] {false, true}) {
            List<Point> centres =
                    paper.diagonal(rising).stream().map(paper::centre).toList();
            if (slants.containsAll(centres)) {
                centres.forEach(strays::remove);
                int size = paper.size();
                sketch.add(new Sketch.Stroke(
                        List.of(new Point(0, rising ? size : 0), new Point(size, rising ? 0 : size)), "blue", false));
            }
        }
        if (!strays.isEmpty()) {
            sketch.addOther();
        }
        List<List<Integer>> regions = paper.patches(
                IntStream.range(0, paper.size() * paper.size()).boxed().toList(),
                (first, second) -> !walls.contains(Paper.middle(List.of(paper.centre(first), paper.centre(second)))));
        int[] blocks = new int[paper.size() * paper.size()];
        regions.forEach(region -> region.forEach(cell -> blocks[cell] = regions.size() == 1 ? -1 : region.get(0)));
        setting.setBlocks(blocks);
    }

    private void readAnswer() {
        boolean marked = answer.get("numberS", "z1").isSet();
        for (Map.Entry<String, Json> entry :
                answer.get("number", "zN").members().entrySet()) {
            Json written = entry.getValue().get(0);
            if (isDigit(entry.getKey(), entry.getValue())) {
                setting.enter(builder -> builder.place(board.cell(entry.getKey()), written.number()));
            } else {
                marked |= written.isSet();
            }
        }
        if (marked) {
            input.warn("the player's pencil marks were left out");
        }
    }

    private boolean isDigit(String point, Json number) {
        int digit = number.get(0).number();
        return board.cell(point) >= 0
                && digit >= 1
                && digit <= board.size()
                && number.get(2).number() == 1;
    }

    private void readNumber(String point, Json number) {
        if (isDigit(point, number)) {
            setting.enter(
                    builder -> builder.given(board.cell(point), number.get(0).number()));
        } else if (number.get(0).isArray()) {
            sketch.addOther();
        } else {
            String text = number.get(0)
                    .text()
                    .replace("_4", "↖")
                    .replace("_5", "↗")
                    .replace("_6", "↙")
                    .replace("_7", "↘");
            int style = number.get(1).number();
            if (style == 6 || style == 7) {
                sketch.add(Sketch.Mark.ofShape(
                        board.point(point), Form.ROUND, 0.5, style == 7 ? Colours.BLACK : Colours.WHITE));
            }
            sketch.add(Sketch.Mark.ofText(board.point(point), text));
        }
    }

    private void readCages() {
        Map<Integer, String> labels = new HashMap<>();
        question.get("numberS", "z1")
                .members()
                .forEach((point, number) ->
                        labels.merge(board.cell(point), number.get(0).text().strip(), String::concat));
        List<List<Integer>> cages = new ArrayList<>();
        question.get("killercages", "z6").items().stream().filter(Json::isSet).forEach(cage -> cages.add(cells(cage)));
        // A cage that was drawn line by line is known by the lines that cross from cell to cell.
        Set<Set<Integer>> crossings = new HashSet<>();
        for (String ends : question.get("cage", "zC").keys()) {
            crossings.add(Texts.pieces(ends, ',').stream().map(board::cell).collect(Collectors.toSet()));
        }
        Set<Integer> outlined = crossings.stream()
                .flatMap(Set::stream)
                .filter(cell -> cell >= 0)
                .collect(Collectors.toSet());
        cages.forEach(cage -> cage.forEach(outlined::remove));
        cages.addAll(setting.paper().patches(outlined, (first, second) -> crossings.contains(Set.of(first, second))));
        for (List<Integer> cage : cages) {
            sketch.addCage(
                    cage,
                    cage.stream().map(labels::remove).filter(Objects::nonNull).collect(Collectors.joining(" ")),
                    false);
        }
        labels.values().stream().filter(label -> !label.isEmpty()).forEach(label -> sketch.addOther());
    }

    private void readDrawings() {
        for (String[] key : new String[][] {{"line", "zL"}, {"freeline", "zF"}}) {
            question.get(key[0], key[1]).members().forEach((ends, style) -> {
                String colour = colour(key[0], key[1], ends, LINE_COLOURS.getOrDefault(style.number(), Colours.BLACK));
                sketch.add(new Sketch.Stroke(points(ends), colour, false));
            });
        }
        for (List<Integer> path : paths(question.get("nobulbthermo", "z7"))) {
            sketch.add(
                    new Sketch.Stroke(path.stream().map(setting.paper()::centre).toList(), Colours.GREY, false));
        }
        question.get("surface", "zS").members().forEach((point, style) -> {
            String usual = SURFACE_COLOURS.get(
                    style.number() > 0 && style.number() < SURFACE_COLOURS.size() ? style.number() : 1);
            sketch.add(Sketch.Mark.ofShape(board.point(point), Form.SQUARE, 1, colour("surface", "zS", point, usual)));
        });
        question.get("symbol", "zY").members().forEach(this::readSymbol);
        for (String[] key : new String[][] {
            {"freelineE", "z2"}, {"direction", "zD"}, {"squareframe", "z0"}, {"polygon", "z5"}, {"wall", "zW"}
        }) {
            if (question.get(key[0], key[1]).isSet()) {
                sketch.addOther();
            }
        }
    }

    private void readSymbol(String point, Json symbol) {
        List<String> name = Texts.pieces(symbol.get(1).text(), '_');
        Form form = SYMBOL_FORMS.get(name.get(0));
        Double side = SYMBOL_SIZES.get(name.get(name.size() - 1));
        int style = symbol.get(0).number();
        if (form != null && side != null) {
            String usual =
                    style == 2 ? Colours.BLACK : style == 3 || style == 5 || style == 9 ? Colours.GREY : Colours.WHITE;
            sketch.add(Sketch.Mark.ofShape(board.point(point), form, side, colour("symbol", "zY", point, usual)));
        } else if (name.get(0).equals("inequality") && style > 0) {
            sketch.add(Sketch.Mark.ofText(board.point(point), String.valueOf("<^>∨".charAt((style - 1) % 4))));
        } else if (symbol.get(1).text().equals("arrow_eight")) {
            // The eight directions go clockwise from the left.
            Point tail = board.point(point);
            IntStream.range(0, 8)
                    .filter(index -> symbol.get(0).get(index).number() == 1)
                    .forEach(index -> {
                        Point head =
                                tail.plus(-0.4 * Math.cos(index * Math.PI / 4), -0.4 * Math.sin(index * Math.PI / 4));
                        sketch.add(new Sketch.Stroke(List.of(tail, head), Colours.GREY, true));
                    });
        } else {
            sketch.addOther();
        }
    }

    private String colour(String key, String shortKey, String place, String usual) {
        String custom = Colours.name(colours.get(key, shortKey).get(place).text());
        return custom.equals(Colours.NONE) ? usual : custom;
    }

    private List<Point> points(String ends) {
        List<String> numbers = Texts.pieces(ends, ',');
        return List.of(board.point(numbers.get(0)), board.point(numbers.get(numbers.size() - 1)));
    }

    private List<List<Integer>> paths(Json lists) {
        return lists.items().stream()
                .filter(path -> path.items().size() > 1)
                .map(this::cells)
                .toList();
    }

    private List<Integer> cells(Json points) {
        List<Integer> cells =
                points.items().stream().map(point -> board.cell(point.text())).toList();
        if (cells.contains(-1)) {
            throw new InvalidPuzzleException(
                    "a thermometer, an arrow or a cage has a point that is no cell of the grid");
        }
        return cells;
    }
}
