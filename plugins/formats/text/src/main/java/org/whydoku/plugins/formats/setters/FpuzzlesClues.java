package org.whydoku.plugins.formats.setters;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Constraint;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.format.Output;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Rules;
import org.whydoku.plugins.formats.common.Texts;
import org.whydoku.plugins.formats.drawn.Colours;
import org.whydoku.plugins.formats.drawn.Groups;
import org.whydoku.plugins.formats.drawn.Kind;
import org.whydoku.plugins.formats.drawn.Paper;
import org.whydoku.plugins.formats.drawn.Paths;

/** Spells a grid's rules and clues as the keys of f-puzzles. */
final class FpuzzlesClues {
    private final Geometry geometry;
    private final Output output;
    private final Map<String, Object> flags = new LinkedHashMap<>();
    private final Map<String, List<Object>> lists = new LinkedHashMap<>();
    private final Map<List<Integer>, List<Object>> shaftsByBulb = new HashMap<>();

    FpuzzlesClues(Geometry geometry, Output output) {
        this.geometry = geometry;
        this.output = output;
    }

    /** Returns the clue, or one that says the same, as f-puzzles can hold it; or null. */
    static @Nullable Clue equivalent(Clue clue, Geometry geometry) {
        List<Integer> cells = Kind.cells(clue);
        String value = Kind.value(clue);
        return switch (clue.kind()) {
            case Kind.INEQUALITY -> Kind.clue(Kind.THERMOMETER, Paths.reversed(cells));
            case Kind.SUM ->
                Groups.arePeers(clue.cells(), geometry.withoutConstraints())
                        ? Kind.clue(Kind.CAGE, cells, value)
                        : null;
            case Kind.DIAGONAL -> cells.size() == geometry.size() ? clue : Kind.clue(Kind.REGION, cells);
            case Kind.LOCKOUT ->
                value.isEmpty() || Texts.number(value) == geometry.size() / 2 ? Kind.clue(Kind.LOCKOUT, cells) : null;
            case Kind.MODULAR -> value.isEmpty() || value.equals("3") ? Kind.clue(Kind.MODULAR, cells) : null;
            case Kind.NON_CONSECUTIVE ->
                value.equals("nowhere") && geometry.rules().contains(Kind.KROPKI) ? null : clue;
            case Kind.NEGATIVE_RATIO, Kind.NEGATIVE_XV -> clue;
            default -> FpuzzlesKey.ofKind(Kind.of(clue)).isPresent() ? clue : null;
        };
    }

    Map<String, Object> keys() {
        for (Constraint constraint : geometry.constraints()) {
            Clue clue = equivalent(constraint.clue(), geometry);
            if (clue == null) {
                int[] cells = constraint.clue().cells();
                throw new InvalidPuzzleException("f-puzzles has no key for the " + constraint.name()
                        + (cells.length == 0 ? "" : " at " + geometry.cellName(cells[0]))
                        + "; --to json holds it, and --to sudokupad draws it");
            }
            write(clue, constraint);
        }
        geometry.withoutConstraints().rules().forEach(this::writeRule);
        flags.putAll(lists);
        return flags;
    }

    private void writeRule(String rule) {
        if (rule.equals(Rules.DIAGONAL)) {
            flags.put("diagonal+", true);
            flags.put("diagonal-", true);
        } else if (rule.equals(Rules.DISJOINT) && !geometry.hasRegions() && geometry.boxHeight() > 0) {
            flags.put("disjointgroups", true);
        } else if (rule.equals(Rules.WINDOKU) || rule.equals(Rules.DISJOINT)) {
            // On a jigsaw, the flag for disjoint groups would go by the regions.
            Groups.housesOf(rule, geometry).forEach(house -> add("extraregion", item("cells", names(house))));
        } else {
            flags.put(rule, true);
        }
    }

    private void write(Clue clue, Constraint constraint) {
        switch (clue.kind()) {
            case Kind.NON_CONSECUTIVE -> flags.put(clue.kind(), true);
            case Kind.NEGATIVE_RATIO -> add("negative", "ratio");
            case Kind.NEGATIVE_XV -> add("negative", "xv");
            case Kind.DIAGONAL -> flags.put(Kind.cells(clue).contains(0) ? "diagonal-" : "diagonal+", true);
            case Kind.ARROW -> writeArrow(clue);
            default -> {
                FpuzzlesKey key = FpuzzlesKey.ofKind(Kind.of(clue)).orElseThrow();
                add(key.key(), item(key, clue));
                if (!key.extension().isEmpty()) {
                    draw(key, constraint);
                }
            }
        }
    }

    private Map<String, Object> item(FpuzzlesKey key, Clue clue) {
        List<Integer> cells = Kind.cells(clue);
        List<String> names = names(cells);
        String value = Kind.value(clue);
        if (key.shape() == FpuzzlesKey.Shape.LINES && cells.get(0).equals(cells.get(cells.size() - 1))) {
            output.warn(
                    "f-puzzles has no closed loops, so its solvers may read one as a line that returns to its start");
        }
        return switch (key.shape()) {
            case LINES, ARROW -> item("lines", List.of(names), "value", value);
            case CELL -> item("cell", names.get(0));
            case CELLS, EACH_CELL -> item("cells", names, "value", value);
            case CLONE ->
                item(
                        "cells",
                        names.subList(0, names.size() / 2),
                        "cloneCells",
                        names.subList(names.size() / 2, names.size()));
            case QUADRUPLE -> {
                String spaced = geometry.size() > 9 ? value : value.replaceAll("[0-9]", "$0 ");
                yield item(
                        "cells",
                        names,
                        "values",
                        Texts.words(spaced, " ,").stream().map(Texts::number).toList());
            }
            case OUTSIDE -> item("cell", name(Point.before(geometry, clue.cells())), "value", value);
            case DIAGONAL -> {
                Point first = Point.of(geometry, cells.get(0));
                int outward = clue.text("beside").equals("row") ? -1 : 1;
                Point label = cells.size() > 1
                        ? Point.before(geometry, clue.cells())
                        : first.plus(first.x() < 1 ? outward : -outward, first.y() < 1 ? -outward : outward);
                String direction = (label.y() < first.y() ? "D" : "U") + (label.x() < first.x() ? "R" : "L");
                yield item("cell", name(label), "cells", names, "direction", direction, "value", value);
            }
        };
    }

    private void writeArrow(Clue clue) {
        List<Integer> cells = Kind.cells(clue);
        List<Integer> bulb = cells.subList(0, clue.number("bulb", 1));
        Point next = Point.of(geometry, cells.get(bulb.size()));
        List<Integer> path = new ArrayList<>(cells.subList(bulb.size(), cells.size()));
        path.add(
                0, Collections.min(bulb, Comparator.comparing(cell -> Paper.distance(Point.of(geometry, cell), next))));
        List<Object> shafts = shaftsByBulb.computeIfAbsent(bulb, unused -> new ArrayList<>());
        if (shafts.isEmpty()) {
            add("arrow", item("lines", shafts, "cells", names(bulb)));
        }
        shafts.add(names(path));
    }

    /** Adds the drawing by which a program without the add-on shows a clue. */
    private void draw(FpuzzlesKey key, Constraint constraint) {
        if (key.shape() == FpuzzlesKey.Shape.EACH_CELL) {
            String colour = key.kind().equals(Kind.COLUMN_INDEXER)
                    ? "red"
                    : key.kind().equals(Kind.ROW_INDEXER) ? "blue" : "green";
            List<String> cells = names(Kind.cells(constraint.clue()));
            addDrawing(key, "cage", "cells", cells, "outlineC", Colours.css(colour), "fontC", Colours.css(Figure.INK));
            return;
        }
        constraint.figures().forEach(figure -> draw(key, figure));
    }

    private void draw(FpuzzlesKey key, Figure figure) {
        List<String> centre = List.of(name(Paper.middle(figure.points())));
        String outline = Colours.css(figure.stroke());
        String fill = Colours.css(figure.fill());
        switch (figure.form()) {
            case Figure.LINE -> {
                List<String> path =
                        figure.points().stream().map(FpuzzlesClues::name).toList();
                // The width of a line is in half cells.
                addDrawing(key, "line", "lines", List.of(path), "outlineC", outline, "width", 2 * figure.size());
            }
            case Figure.TEXT ->
                addDrawing(
                        key, "text", "cells", centre, "value", figure.text(), "fontC", fill, "size", 2 * figure.size());
            default -> {
                boolean round = figure.form().equals(Figure.CIRCLE);
                double side = round ? figure.size() : 0.6;
                Object angle = round ? "" : key.kind().equals(Kind.LOCKOUT) ? 45 : 0;
                addDrawing(
                        key,
                        round ? "circle" : "rectangle",
                        "cells",
                        centre,
                        "baseC",
                        fill,
                        "outlineC",
                        outline,
                        "width",
                        side,
                        "height",
                        side,
                        "angle",
                        angle);
            }
        }
    }

    private void addDrawing(FpuzzlesKey key, String form, Object... keysAndValues) {
        Map<String, Object> drawing = item(keysAndValues);
        drawing.put("fromConstraint", key.extension());
        add(form, drawing);
    }

    private void add(String key, Object item) {
        lists.computeIfAbsent(key, unused -> new ArrayList<>()).add(item);
    }

    /** Returns an object of keys and values in turn, without those that are "". */
    static Map<String, Object> item(Object... keysAndValues) {
        Map<String, Object> item = new LinkedHashMap<>();
        for (int index = 0; index < keysAndValues.length; index += 2) {
            item.put((String) keysAndValues[index], keysAndValues[index + 1]);
        }
        item.values().removeIf(""::equals);
        return item;
    }

    private List<String> names(List<Integer> cells) {
        return cells.stream().map(cell -> name(Point.of(geometry, cell))).toList();
    }

    private static String name(Point point) {
        return "R" + (int) Math.floor(point.y() + 1) + "C" + (int) Math.floor(point.x() + 1);
    }
}
