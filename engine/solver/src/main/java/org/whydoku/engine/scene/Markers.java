package org.whydoku.engine.scene;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.scene.Form;
import org.whydoku.api.scene.Form.Circle;
import org.whydoku.api.scene.Form.Point;
import org.whydoku.api.scene.Ink;
import org.whydoku.api.scene.Layer;
import org.whydoku.api.scene.Meaning;
import org.whydoku.api.scene.Paint;
import org.whydoku.api.scene.Shape;

/** The look of each tone. Each has a form and a kind of line as well as a colour, so that it can be told in grey. */
final class Markers {
    static final String REMOVED = "removed";
    static final String PLACED = "placed";

    private static final Point ORIGIN = new Point(0, 0);

    private Markers() {}

    /** Returns a marked candidate around the origin. It is opaque and brings its digit, so it covers the plain one. */
    static List<Shape> candidate(String tone, String symbol, double radius) {
        List<Shape> shapes = new ArrayList<>();
        shapes.add(disc(tone, radius));
        shapes.add(new Shape(
                Stamps.centred(symbol, ORIGIN, radius * 1.5, true),
                Paint.filled(Ink.of("ink")),
                Layer.MARKER,
                Meaning.of("involved")));
        if (tone.equals(REMOVED)) {
            shapes.add(strike(radius));
        }
        return shapes;
    }

    static Shape disc(String tone, double radius) {
        Ink full = Ink.of(tone);
        double edge = radius / 11;
        Paint paint = switch (tone) {
            case PLACED -> Paint.filled(new Ink(tone, 0.5)).edged(Ink.of("good"), 2.4 * edge);
            case REMOVED -> Paint.filled(new Ink(tone, 0.35)).edged(full, edge);
            case "off" ->
                Paint.filled(new Ink(tone, 0.22)).edged(full, 1.3 * edge).dashed(List.of(2 * edge, 3 * edge));
            case "conflict" -> Paint.filled(new Ink(tone, 0.45)).edged(full, 2.2 * edge);
            default -> Paint.filled(new Ink(tone, 0.5)).edged(full, 1.2 * edge);
        };
        return new Shape(
                form(tone, radius),
                paint,
                Layer.MARKER,
                Meaning.of("disc tone-" + tone).keyed(tone));
    }

    static Shape strike(double radius) {
        double reach = radius * 0.8;
        Form line = Pen.line(ORIGIN.moved(-reach, reach), ORIGIN.moved(reach, -reach));
        return new Shape(line, Paint.stroked(Ink.of("bad"), radius / 6), Layer.MARKER, Meaning.of("strike"));
    }

    /** Returns the line around cells of a tone. */
    static Paint edge(String tone, double width) {
        List<Double> dashes = switch (tone) {
            case "role2" -> List.of(6.0, 3.0);
            case "role3" -> List.of(0.1, 2.4);
            case "role4" -> List.of(6.0, 2.6, 0.1, 2.6);
            case "role5" -> List.of(2.0, 3.0);
            case "role6" -> List.of(6.0, 2.4, 0.1, 2.4, 0.1, 2.4);
            default -> List.of();
        };
        return Paint.stroked(Ink.of(tone), width)
                .dashed(dashes.stream().map(length -> length * width).toList());
    }

    private static Form form(String tone, double radius) {
        return switch (tone) {
            case "role2" -> Pen.square(ORIGIN, radius * 0.9);
            case "role3" -> star(4, 0, radius * 1.25, radius * 1.25);
            case "role4" -> star(6, 0.5, radius * 1.1, radius * 1.1);
            case "role5" -> star(5, 0, radius * 1.14, radius * 1.14);
            case "role6" -> star(5, 0.5, radius * 1.14, radius * 1.14);
            case "assumed" -> star(16, 0, radius * 1.2, radius * 0.92);
            case "conflict" -> star(8, 0.5, radius * 1.04, radius * 1.04);
            default -> new Circle(0, 0, radius - 0.5);
        };
    }

    /** The corners take the two radii by turns; the first lies at the top, turned by a share of the way to the next. */
    private static Form star(int corners, double turned, double outer, double inner) {
        List<Point> points = new ArrayList<>();
        for (int corner = 0; corner < corners; corner++) {
            double angle = 2 * Math.PI * (corner + turned) / corners;
            double reach = corner % 2 == 0 ? outer : inner;
            points.add(new Point(reach * StrictMath.sin(angle), -reach * StrictMath.cos(angle)));
        }
        return new Pen().polygon(points).path();
    }
}
