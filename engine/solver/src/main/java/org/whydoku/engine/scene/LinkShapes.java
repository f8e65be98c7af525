package org.whydoku.engine.scene;

import static org.whydoku.api.scene.Scene.CELL;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.whydoku.api.scene.Form;
import org.whydoku.api.scene.Form.Circle;
import org.whydoku.api.scene.Form.Point;
import org.whydoku.api.scene.Ink;
import org.whydoku.api.scene.Layer;
import org.whydoku.api.scene.Meaning;
import org.whydoku.api.scene.Paint;
import org.whydoku.api.scene.Shape;

/** The arrows of a chain, and the rings around its groups. */
final class LinkShapes {
    static final String STRONG = "strong";
    static final String WEAK = "weak";
    static final String GROUP = "group";

    /** A longer tie would seem to take in the candidates that it crosses. */
    private static final double LONGEST_TIE = 2.1 * CELL;

    private LinkShapes() {}

    static List<Shape> arrow(ArrowRouter.Route route, boolean strong, double radius) {
        Ink ink = Ink.of("arrow");
        double width = Math.max(2, radius / 5.6);
        Paint line = strong
                ? Paint.stroked(ink, width)
                : Paint.stroked(ink, width * 0.85).dashed(List.of(2 * width, 2.7 * width));
        String kind = strong ? STRONG : WEAK;
        Form shaft = new Pen()
                .move(route.start())
                .curve(route.control(), route.neck())
                .path();
        return List.of(
                new Shape(shaft, line, Layer.ARROW, Meaning.of("arrow " + kind).keyed(kind)),
                new Shape(head(route.neck(), route.tip()), Paint.filled(ink), Layer.ARROW, Meaning.of("arrowhead")));
    }

    /** Returns a ring for each member, and ties between near ones. */
    static List<Shape> group(List<Point> members, double radius) {
        List<Point> points = members.stream()
                .sorted(Comparator.comparingDouble(Point::y).thenComparingDouble(Point::x))
                .toList();
        Ink ink = Ink.of("muted");
        List<Shape> shapes = new ArrayList<>();
        for (int index = 1; index < points.size(); index++) {
            if (points.get(index - 1).distance(points.get(index)) <= LONGEST_TIE) {
                Form tie = Pen.line(points.get(index - 1), points.get(index));
                shapes.add(new Shape(tie, Paint.stroked(ink, radius * 0.6 + 4), Layer.TIE, Meaning.of("tie-edge")));
                shapes.add(new Shape(tie, Paint.stroked(Ink.PAPER, radius * 0.6), Layer.TIE, Meaning.of("tie")));
            }
        }
        for (Point point : points) {
            Circle ring = new Circle(point.x(), point.y(), radius + 3);
            shapes.add(new Shape(
                    ring,
                    Paint.stroked(ink, 2),
                    Layer.OUTLINE,
                    Meaning.of(GROUP).keyed(GROUP)));
        }
        return shapes;
    }

    private static Form head(Point neck, Point tip) {
        Point base = tip.toward(neck, 1.45);
        double acrossX = (tip.y() - neck.y()) * 0.62;
        double acrossY = (neck.x() - tip.x()) * 0.62;
        return new Pen()
                .polygon(List.of(
                        tip, base.moved(acrossX, acrossY), tip.toward(neck, 1.1), base.moved(-acrossX, -acrossY)))
                .path();
    }
}
