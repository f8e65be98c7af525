package org.whydoku.plugins.formats.setters;

import static org.whydoku.plugins.formats.setters.FpuzzlesClues.item;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whydoku.api.constraint.Constraint;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;
import org.whydoku.plugins.formats.common.Layouts;
import org.whydoku.plugins.formats.common.Marks;
import org.whydoku.plugins.formats.documents.JsonWriter;
import org.whydoku.plugins.formats.drawn.Colours;
import org.whydoku.plugins.formats.drawn.Groups;

/** Writes SudokuPad's own JSON. It can draw any kind of clue, installed ones too, and states the rules in words. */
public final class SudokuPadWriter {
    private static final double PIXELS_IN_A_CELL = 64;

    private final Position position;
    private final Geometry geometry;
    private final Map<String, List<Object>> shapes = new LinkedHashMap<>();

    private SudokuPadWriter(Position position) {
        this.position = position;
        geometry = position.geometry();
    }

    /** Returns the puzzle as one line. */
    public static String text(Puzzle puzzle, Output output) {
        return new SudokuPadWriter(puzzle.position()).write(puzzle, output);
    }

    private String write(Puzzle puzzle, Output output) {
        Marks.warnOfNoCandidates(position, output);
        int size = geometry.size();
        int[] blocks = geometry.block(0) < 0 ? new int[0] : Layouts.blocks(geometry, output);
        Groups.ofBlocks(blocks).forEach(block -> add("regions", places(block)));
        Position solution = FpuzzlesWriter.solutionForSudokuPad(puzzle, output);
        Map<String, Object> metadata = item(
                "title",
                puzzle.detail(Puzzle.TITLE),
                "author",
                puzzle.detail(Puzzle.AUTHOR),
                "rules",
                RulesInWords.of(puzzle),
                "solution",
                solution == null ? "" : solution.valuesText(),
                SudokuPadReader.OWN_POSITION,
                output.toJson(Position.builder(geometry).build()));
        geometry.withoutConstraints().rules().forEach(rule -> drawRule(rule, metadata));
        for (Constraint constraint : geometry.constraints()) {
            constraint.figures().forEach(figure -> draw(figure, constraint.distinct().length > 0));
        }
        List<?> rows = IntStream.range(0, size)
                .mapToObj(row -> IntStream.range(0, size)
                        .mapToObj(column -> cell(row * size + column))
                        .toList())
                .toList();
        Map<String, Object> json = item("cellSize", 50, "cells", rows, "regions", List.of(), "metadata", metadata);
        json.putAll(shapes);
        return JsonWriter.write(json);
    }

    private Map<String, Object> cell(int cell) {
        boolean clued = position.isSukaku() && position.givenCandidates(cell) != Digits.all(geometry.size());
        int marks = position.hasRemovals() ? position.candidates(cell) : position.givenCandidates(cell);
        return item(
                "value", position.given(cell) == 0 ? "" : position.given(cell),
                "centremarks",
                        position.value(cell) == 0 && (clued || position.hasRemovals())
                                ? FpuzzlesWriter.digits(marks)
                                : "",
                "givenPencilMarks", clued ? FpuzzlesWriter.digits(position.givenCandidates(cell)) : "");
    }

    private void drawRule(String rule, Map<String, Object> metadata) {
        if (rule.equals(Rules.ANTIKNIGHT) || rule.equals(Rules.ANTIKING)) {
            metadata.put(rule, true);
            return;
        }
        for (List<Integer> house : Groups.housesOf(rule, geometry)) {
            add(
                    "cages",
                    item(
                            "cells",
                            places(house),
                            "unique",
                            true,
                            rule.equals(Rules.WINDOKU) ? "style" : "hidden",
                            rule.equals(Rules.WINDOKU) ? "extraregion" : true));
        }
        for (int top = 0; top <= geometry.size() && rule.equals(Rules.DIAGONAL); top += geometry.size()) {
            Point[] corners = {new Point(0, top), new Point(geometry.size(), geometry.size() - top)};
            draw(Figure.line(corners, 0.04, "blue"), false);
        }
    }

    private void draw(Figure figure, boolean distinct) {
        List<Point> points = figure.points();
        List<List<Double>> path = points.stream().map(SudokuPadWriter::pair).toList();
        String stroke = Colours.css(figure.stroke());
        String fill = Colours.css(figure.fill());
        String layer = figure.isOver() ? "overlays" : "underlays";
        String target = figure.isOver() ? "overlay" : "";
        double pixels = rounded(PIXELS_IN_A_CELL * figure.size());
        switch (figure.form()) {
            case Figure.CAGE -> {
                List<Integer> cells = points.stream()
                        .map(at -> geometry.cell((int) at.y(), (int) at.x()))
                        .toList();
                add("cages", item("cells", places(cells), "value", figure.text(), "unique", distinct));
            }
            case Figure.ARROW ->
                add(
                        "arrows",
                        item(
                                "wayPoints",
                                path,
                                "color",
                                stroke,
                                "thickness",
                                pixels,
                                "headLength",
                                Math.min(0.3, 5 * figure.size())));
            case Figure.CIRCLE ->
                add(
                        figure.fill().equals(Figure.PAPER) ? "overlays" : layer,
                        item(
                                "center",
                                path.get(0),
                                "width",
                                figure.size(),
                                "height",
                                figure.size(),
                                "rounded",
                                true,
                                "backgroundColor",
                                fill,
                                "borderColor",
                                stroke));
            case Figure.TEXT ->
                add(
                        "overlays",
                        item(
                                "center",
                                path.get(0),
                                "width",
                                0,
                                "height",
                                0,
                                "text",
                                figure.text(),
                                "fontSize",
                                pixels,
                                "color",
                                fill,
                                "stroke",
                                "none"));
            case Figure.POLYGON ->
                add(
                        "lines",
                        item(
                                "wayPoints",
                                Stream.concat(path.stream(), path.stream().limit(1))
                                        .toList(),
                                "color",
                                stroke,
                                "thickness",
                                2,
                                "fill",
                                fill,
                                "target",
                                target));
            default -> add("lines", item("wayPoints", path, "color", stroke, "thickness", pixels, "target", target));
        }
    }

    private void add(String key, Object shape) {
        shapes.computeIfAbsent(key, unused -> new ArrayList<>()).add(shape);
    }

    private List<List<Integer>> places(List<Integer> cells) {
        return cells.stream()
                .map(cell -> List.of(geometry.row(cell), geometry.column(cell)))
                .toList();
    }

    private static List<Double> pair(Point point) {
        return List.of(rounded(point.y()), rounded(point.x()));
    }

    private static double rounded(double value) {
        return Math.round(100 * value) / 100.0;
    }
}
