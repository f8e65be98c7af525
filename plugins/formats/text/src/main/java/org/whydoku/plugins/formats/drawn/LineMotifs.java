package org.whydoku.plugins.formats.drawn;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Point;
import org.whydoku.plugins.formats.common.Texts;
import org.whydoku.plugins.formats.drawn.Sketch.Form;
import org.whydoku.plugins.formats.drawn.Sketch.Mark;
import org.whydoku.plugins.formats.drawn.Sketch.Stroke;

/** Recognizes what is drawn with lines, and takes the bulbs, circles and numbers that belong to it out of the marks. */
final class LineMotifs {
    private static final double SMALLEST_BULB = 0.5;
    private static final double LARGEST_ODD_CIRCLE = 0.78;
    private static final List<String> PLAIN_LINES = List.of(
            Kind.WHISPER,
            Kind.RENBAN,
            Kind.PALINDROME,
            Kind.REGION_SUM,
            Kind.ENTROPIC,
            Kind.MODULAR,
            Kind.ZIPPER,
            Kind.NABNER);
    private static final Map<String, String> USUAL_BY_COLOUR = Map.of(
            "green",
            Kind.WHISPER,
            "purple",
            Kind.RENBAN,
            "pink",
            Kind.RENBAN,
            Colours.GREY,
            Kind.PALINDROME,
            "blue",
            Kind.REGION_SUM,
            "orange",
            Kind.ENTROPIC,
            "teal",
            Kind.MODULAR,
            "yellow",
            Kind.NABNER);

    private final Paper paper;
    private final List<Mark> marks;
    private final Set<Mark> used = new HashSet<>();
    private final Motif.Collector found;

    private record Pen(String colour, double width) {}

    LineMotifs(Paper paper, List<Mark> marks, Motif.Collector found) {
        this.paper = paper;
        this.marks = marks;
        this.found = found;
    }

    /** Returns the marks that belong to no line. */
    List<Mark> read(List<Stroke> strokes) {
        Map<Pen, List<List<Integer>>> lines = new LinkedHashMap<>();
        List<List<Integer>> arrows = new ArrayList<>();
        for (Stroke stroke : strokes) {
            List<Point> points = stroke.points();
            if (points.size() > 1
                    && (isBorder(stroke) || readDiagonal(points) || readChevron(points) || readOutsideArrow(points))) {
                continue;
            }
            List<Integer> path = paper.path(points);
            if (path.size() < 2) {
                found.addUnknown();
            } else if (stroke.arrow()) {
                arrows.add(path);
            } else {
                lines.computeIfAbsent(new Pen(stroke.colour(), stroke.width()), pen -> new ArrayList<>())
                        .add(path);
            }
        }
        readArrows(arrows);
        lines.forEach((pen, paths) -> readLines(pen.colour, paths));
        return marks.stream().filter(mark -> !used.contains(mark)).toList();
    }

    private static boolean isBorder(Stroke stroke) {
        List<Point> points = stroke.points();
        return stroke.colour().equals(Colours.BLACK)
                && IntStream.range(1, points.size()).allMatch(index -> {
                    Point from = points.get(index - 1);
                    Point to = points.get(index);
                    return (from.x() == to.x() && Paper.isOnGridLine(to.x()))
                            || (from.y() == to.y() && Paper.isOnGridLine(to.y()));
                });
    }

    /** A straight line through the corners of cells, from edge to edge. */
    private boolean readDiagonal(List<Point> points) {
        Point top = Collections.min(points, Comparator.comparing(Point::y));
        Point bottom = Collections.max(points, Comparator.comparing(Point::y));
        int right = bottom.x() > top.x() ? 1 : -1;
        boolean straight =
                points.stream().allMatch(at -> Math.abs(at.y() - top.y() - right * (at.x() - top.x())) < 0.1);
        boolean atCorner = Paper.distance(top, new Point(Math.rint(top.x()), Math.rint(top.y()))) < 0.25;
        Point before = top.plus(-0.5 * right, -0.5);
        List<Integer> cells = paper.ray(Paper.row(before), Paper.column(before), 1, right);
        if (!straight
                || !atCorner
                || paper.cellAt(before) >= 0
                || cells.size() < 2
                || Math.abs(bottom.y() - top.y() - cells.size()) > 0.4) {
            return false;
        }
        found.add("diagonal", Placement.DIAGONAL, cells, "", Kind.DIAGONAL);
        return true;
    }

    /** A small angle is an inequality sign across an edge, and within a cell the mark of a fortress. */
    private boolean readChevron(List<Point> points) {
        if (points.size() != 3 || Paper.distance(points.get(0), points.get(1)) > 0.45) {
            return false;
        }
        Point tip = points.get(1);
        Point mouth = new Point(
                (points.get(0).x() + points.get(2).x()) / 2,
                (points.get(0).y() + points.get(2).y()) / 2);
        int cell = paper.cellAt(mouth);
        if (cell < 0 || paper.cellAt(tip) < 0 || Paper.distance(points.get(0), points.get(2)) < 0.05) {
            return false;
        }
        if (paper.shareAnEdge(cell, paper.cellAt(tip))) {
            found.add("inequality", Placement.PAIR, List.of(cell, paper.cellAt(tip)), "", Kind.INEQUALITY);
        } else if (cell == paper.cellAt(tip)) {
            boolean outwards = Paper.distance(tip, paper.centre(cell)) > Paper.distance(mouth, paper.centre(cell));
            found.add(
                    outwards ? "maximum" : "minimum",
                    Placement.CELL,
                    List.of(cell),
                    "",
                    outwards ? Kind.MAXIMUM : Kind.MINIMUM);
            marks.stream()
                    .filter(mark -> mark.form() == Form.SQUARE && mark.width() > 0.9 && isOn(mark, cell))
                    .forEach(used::add);
        } else {
            return false;
        }
        return true;
    }

    /** A slanting arrow outside the grid, with a number at its tail. */
    private boolean readOutsideArrow(List<Point> points) {
        Point tail = points.get(0);
        Point next = points.get(1);
        if (paper.cellAt(tail) >= 0 || Math.abs(Math.abs(next.x() - tail.x()) - Math.abs(next.y() - tail.y())) > 0.05) {
            return false;
        }
        List<Integer> ray = paper.ray(Paper.row(tail), Paper.column(tail), (int) Math.signum(next.y() - tail.y()), (int)
                Math.signum(next.x() - tail.x()));
        Optional<Mark> number = marks.stream()
                .filter(mark -> Texts.number(mark.text()) >= 0 && Paper.distance(mark.centre(), tail) < 0.75)
                .min(Comparator.comparing(mark -> Paper.distance(mark.centre(), tail)));
        if (ray.isEmpty() || number.isEmpty()) {
            return false;
        }
        used.add(number.get());
        found.add("outside-arrow", Placement.DIAGONAL, ray, number.get().text(), Kind.LITTLE_KILLER);
        return true;
    }

    private void readArrows(List<List<Integer>> arrows) {
        List<List<Integer>> rooted = new ArrayList<>();
        List<List<Integer>> branches = new ArrayList<>();
        arrows.forEach(path -> (bulbOfArrow(path.get(0)).isPresent() ? rooted : branches).add(path));
        graft(branches, rooted);
        branches.forEach(loose -> found.addUnknown());
        for (List<Integer> path : rooted) {
            Mark bulb = bulbOfArrow(path.get(0)).orElseThrow();
            used.add(bulb);
            List<Integer> cells = new ArrayList<>(paper.under(bulb));
            String length = Integer.toString(cells.size());
            cells.addAll(path.stream().dropWhile(List.copyOf(cells)::contains).toList());
            found.add("arrow", Placement.LINE, cells, length, Kind.ARROW);
        }
    }

    private Optional<Mark> bulbOfArrow(int cell) {
        return marks.stream()
                .filter(mark -> mark.form() == Form.ROUND && mark.isHollow() && mark.width() >= SMALLEST_BULB)
                .filter(mark -> Paper.distance(mark.centre(), paper.centre(cell)) < 1.2
                        && paper.under(mark).contains(cell))
                .findFirst();
    }

    private void readLines(String colour, List<List<Integer>> strokes) {
        Predicate<Mark> isBulb =
                mark -> mark.form() == Form.ROUND && mark.fill().equals(colour);
        Predicate<Mark> isCircle = mark -> mark.form() == Form.ROUND && !isBulb.test(mark);
        Predicate<Mark> isDiamond = mark -> mark.form() == Form.DIAMOND;
        Predicate<Mark> isEnd =
                isBulb.or(isDiamond).or(isCircle.and(mark -> mark.isHollow() || mark.width() > LARGEST_ODD_CIRCLE));
        Set<Integer> stops = new HashSet<>();
        marks.stream()
                .filter(mark -> isEnd.test(mark) && !used.contains(mark) && isOn(mark, paper.cellAt(mark.centre())))
                .forEach(mark -> stops.add(paper.cellAt(mark.centre())));
        List<List<Integer>> thermometers = new ArrayList<>();
        List<List<Integer>> plain = new ArrayList<>();
        for (List<Integer> path : Paths.joined(strokes, stops)) {
            int first = path.get(0);
            int last = path.get(path.size() - 1);
            Optional<Integer> bulb = path.stream()
                    .filter(cell -> stops.contains(cell) && markOn(cell, isBulb).isPresent())
                    .findFirst();
            if (bulb.isPresent() && path.size() > 2 && first != last && takeEnds(first, last, isBulb)) {
                // A thermometer may end in the bulb of the next.
                List<String> between = List.of(Kind.BETWEEN, Kind.DOUBLE_ARROW);
                found.add(
                        new Motif("two-bulb-line", "", Placement.LINE, List.of(Kind.THERMOMETER), between, List.of()),
                        path,
                        "");
            } else if (bulb.isPresent()) {
                markOn(bulb.get(), isBulb).ifPresent(used::add);
                thermometers.addAll(Paths.from(bulb.get(), path));
            } else if (takeEnds(first, last, isDiamond)) {
                found.add("diamond-line", Placement.LINE, path, "", Kind.LOCKOUT);
            } else if (stops.contains(first) && stops.contains(last) && takeEnds(first, last, isCircle)) {
                found.add("circled-line", Placement.LINE, path, "", Kind.BETWEEN, Kind.DOUBLE_ARROW);
            } else {
                plain.add(path);
            }
        }
        graft(plain, thermometers);
        Motif thermometer = new Motif(
                "thermometer",
                "",
                Placement.LINE,
                List.of(Kind.THERMOMETER),
                List.of(Kind.SLOW_THERMOMETER),
                List.of());
        thermometers.forEach(path -> found.add(thermometer, path, ""));
        String usual = USUAL_BY_COLOUR.get(colour);
        Motif line = new Motif(
                colour + "-line",
                colour,
                Placement.LINE,
                usual == null ? List.of() : List.of(usual),
                PLAIN_LINES,
                List.of());
        plain.forEach(path -> found.add(line, path, ""));
    }

    /** Moves each path that forks off a rooted one to those, from the root on. */
    private static void graft(List<List<Integer>> loose, List<List<Integer>> rooted) {
        for (int index = 0; index < rooted.size(); index++) {
            List<Integer> stem = rooted.get(index);
            for (Iterator<List<Integer>> each = loose.iterator(); each.hasNext(); ) {
                List<Integer> branch = each.next();
                branch = stem.contains(branch.get(0)) ? branch : Paths.reversed(branch);
                if (stem.contains(branch.get(0))) {
                    each.remove();
                    rooted.add(Stream.concat(stem.stream().limit(stem.indexOf(branch.get(0))), branch.stream())
                            .toList());
                }
            }
        }
    }

    private boolean takeEnds(int first, int last, Predicate<Mark> look) {
        List<Mark> ends = Stream.of(first, last)
                .flatMap(cell -> markOn(cell, look).stream())
                .toList();
        if (ends.size() == 2) {
            used.addAll(ends);
        }
        return ends.size() == 2;
    }

    private Optional<Mark> markOn(int cell, Predicate<Mark> look) {
        return marks.stream()
                .filter(mark -> isOn(mark, cell) && look.test(mark))
                .findFirst();
    }

    private boolean isOn(Mark mark, int cell) {
        return cell >= 0 && mark.width() >= SMALLEST_BULB && Paper.distance(mark.centre(), paper.centre(cell)) < 0.15;
    }
}
