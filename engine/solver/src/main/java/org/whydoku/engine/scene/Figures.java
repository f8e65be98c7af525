package org.whydoku.engine.scene;

import static org.whydoku.api.scene.Scene.CELL;

import java.util.List;
import java.util.Set;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.scene.Form;
import org.whydoku.api.scene.Form.Circle;
import org.whydoku.api.scene.Form.Point;
import org.whydoku.api.scene.Ink;
import org.whydoku.api.scene.Layer;
import org.whydoku.api.scene.Meaning;
import org.whydoku.api.scene.Paint;
import org.whydoku.api.scene.Palette;
import org.whydoku.api.scene.Shape;

/** Turns a constraint's figures into shapes, in colours that digits can be read over. */
final class Figures {
    static final String WASH = "area";

    private static final List<String> COLOURS =
            List.of("red", "orange", "yellow", "green", "teal", "blue", "purple", "pink");
    private static final Set<String> FULL = Set.of(Figure.INK, Figure.PAPER, Figure.BLACK, Figure.WHITE);
    /** A line from this width on lies behind digits, and must be pale. */
    private static final double BROAD = 10;

    private Figures() {}

    /** Draws any figure but a cage. {@code striped} gives broad lines and coloured areas a pattern that tells their colours apart in grey. */
    static List<Shape> of(Figure figure, boolean striped) {
        List<Point> points = points(figure);
        double size = figure.size() * CELL;
        Layer layer = figure.isOver() ? Layer.CLUE : Layer.FIGURE;
        Meaning meaning = Meaning.of("figure figure-" + figure.form().replaceAll("[^a-z]", ""));
        Point first = points.get(0);
        return switch (figure.form()) {
            case Figure.TEXT ->
                List.of(new Shape(
                        Stamps.centred(figure.text(), first, size, false),
                        Paint.filled(ink(figure.fill(), 1)),
                        layer,
                        meaning));
            case Figure.CIRCLE ->
                List.of(new Shape(new Circle(first.x(), first.y(), size / 2), area(figure), layer, meaning));
            case Figure.POLYGON -> polygon(figure, layer, meaning, striped);
            case Figure.LINE, Figure.ARROW -> line(figure, layer, meaning, striped);
            default -> List.of();
        };
    }

    static List<Point> points(Figure figure) {
        return figure.points().stream()
                .map(point -> new Point(point.x() * CELL, point.y() * CELL))
                .toList();
    }

    static boolean isBroadLine(Figure figure) {
        return figure.form().equals(Figure.LINE) && figure.size() * CELL >= BROAD && !FULL.contains(figure.stroke());
    }

    static boolean isArea(Figure figure) {
        return figure.form().equals(Figure.POLYGON)
                && !figure.isOver()
                && figure.stroke().equals(Figure.NONE)
                && !figure.fill().equals(Figure.NONE);
    }

    /** Returns how far a figure reaches beyond its points, sideways or else up and down. */
    static double reach(Figure figure, boolean sideways) {
        double size = figure.size() * CELL;
        return figure.form().equals(Figure.TEXT) && sideways
                ? 0.3 * size * Math.max(1.7, figure.text().length())
                : size / 2;
    }

    static Ink ink(String colour, double strength) {
        return FULL.contains(colour) ? Ink.of(colour) : new Ink(COLOURS.contains(colour) ? colour : "grey", strength);
    }

    /** A fill of whole cells is a wash, through which lines and a step's shading show. */
    private static List<Shape> polygon(Figure figure, Layer layer, Meaning meaning, boolean striped) {
        List<Point> corners = points(figure);
        Form form = new Pen().polygon(corners).path();
        boolean wash =
                isArea(figure) && corners.stream().allMatch(corner -> corner.x() % CELL == 0 && corner.y() % CELL == 0);
        Shape area = wash
                ? new Shape(form, Paint.filled(ink(figure.fill(), 1)).faded(0.27), layer, Meaning.of(WASH))
                : new Shape(form, area(figure), layer, meaning);
        List<Double> pattern = stripes(figure.fill());
        if (!striped || !isArea(figure) || pattern.isEmpty() || corners.size() != 4) {
            return List.of(area);
        }
        // Each colour has its own height, since a cell may have two.
        double height = 0.05 + 0.045 * (COLOURS.indexOf(figure.fill()) % 3);
        Point left = corners.get(3).toward(corners.get(0), height);
        Point right = corners.get(2).toward(corners.get(1), height);
        Paint paint = Paint.stroked(Ink.of("pattern"), 2.6)
                .dashed(pattern.stream().map(length -> length * 0.6).toList());
        Shape stripe = new Shape(
                Pen.line(left.toward(right, 0.08), right.toward(left, 0.08)),
                paint,
                wash ? Layer.GROUND : layer,
                Meaning.of("stripe"));
        return List.of(area, stripe);
    }

    private static Paint area(Figure figure) {
        Ink fill = figure.fill().equals(Figure.NONE) ? null : ink(figure.fill(), 0.38);
        Ink stroke = figure.stroke().equals(Figure.NONE) ? null : ink(figure.stroke(), 0.7);
        return new Paint(fill, stroke, FULL.contains(figure.stroke()) ? 2 : 4.5, List.of(), 1);
    }

    private static List<Shape> line(Figure figure, Layer layer, Meaning meaning, boolean striped) {
        if (figure.stroke().equals(Figure.NONE)) {
            return List.of();
        }
        List<Point> points = points(figure);
        double width = figure.size() * CELL;
        Pen pen = new Pen().through(points).line(points.get(points.size() - 1));
        if (figure.form().equals(Figure.ARROW) && points.size() > 1) {
            head(pen, points.get(points.size() - 2), points.get(points.size() - 1), 6 + 2.6 * width);
        }
        // The rim of a pill is two broad lines, and as dark as the thin shaft that leaves it.
        Ink ink = ink(figure.stroke(), width >= BROAD && width < 0.6 * CELL ? 0.38 : 0.7);
        Shape line = new Shape(pen.path(), Paint.stroked(ink, width), layer, meaning);
        List<Double> pattern = stripes(figure.stroke());
        if (!striped || !isBroadLine(figure) || pattern.isEmpty()) {
            return List.of(line);
        }
        Paint stripe = Paint.stroked(new Ink(Palette.STRIPE + ink.tone(), ink.strength()), Math.min(5, width / 2.6));
        return List.of(line, new Shape(line.form(), stripe.dashed(pattern), layer, Meaning.of("stripe")));
    }

    private static List<Double> stripes(String colour) {
        return switch (colour) {
            case "green" -> List.of(1000.0, 0.1);
            case "purple" -> List.of(0.1, 11.0);
            case "orange" -> List.of(12.0, 12.0);
            case "blue" -> List.of(14.0, 10.0, 0.1, 10.0);
            case "teal" -> List.of(0.1, 8.0, 0.1, 22.0);
            case "pink" -> List.of(0.1, 26.0);
            case "red" -> List.of(8.0, 9.0, 8.0, 26.0);
            case "yellow" -> List.of(30.0, 12.0);
            default -> List.of();
        };
    }

    private static void head(Pen pen, Point from, Point tip, double length) {
        if (!from.equals(tip)) {
            Point base = tip.toward(from, length / tip.distance(from));
            double acrossX = (tip.y() - base.y()) * 0.75;
            double acrossY = (base.x() - tip.x()) * 0.75;
            pen.through(List.of(base.moved(acrossX, acrossY), tip, base.moved(-acrossX, -acrossY)));
        }
    }
}
