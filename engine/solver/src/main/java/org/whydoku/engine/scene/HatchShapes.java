package org.whydoku.engine.scene;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.whydoku.api.export.Picture;
import org.whydoku.api.scene.Form;
import org.whydoku.api.scene.Form.Circle;
import org.whydoku.api.scene.Form.Point;
import org.whydoku.api.scene.Ink;
import org.whydoku.api.scene.Layer;
import org.whydoku.api.scene.Meaning;
import org.whydoku.api.scene.Paint;
import org.whydoku.api.scene.Shape;

/** Cross-hatching: a ring around a digit, and lines from it through the cells that it rules out. */
final class HatchShapes {
    static final String KEY = "hatch";

    private static final double RING = 38;
    private static final double OVERSHOOT = 36;
    private static final Paint LINE = Paint.stroked(Ink.of("conflict"), 6).faded(0.55);

    private HatchShapes() {}

    static List<Shape> of(GridLayout grid, Picture.Hatch hatch) {
        Point from = grid.cells.centre(hatch.blocker());
        Map<Point, Double> reachByDirection = new LinkedHashMap<>();
        Pen pen = new Pen();
        for (int cell : hatch.cells()) {
            Point to = grid.cells.centre(cell);
            if (to.x() == from.x() ^ to.y() == from.y()) {
                Point direction = new Point(Math.signum(to.x() - from.x()), Math.signum(to.y() - from.y()));
                reachByDirection.merge(direction, from.distance(to) + OVERSHOOT, Math::max);
            } else {
                // A slanting line would cross cells that the digit does not see.
                pen.append(Pen.cross(to, 14));
            }
        }
        reachByDirection.forEach((way, reach) -> pen.move(from.moved(way.x() * (RING + 6), way.y() * (RING + 6)))
                .line(from.moved(way.x() * reach, way.y() * reach)));
        return List.of(
                new Shape(
                        new Circle(from.x(), from.y(), RING),
                        LINE,
                        Layer.TIE,
                        Meaning.of("blocker").at(hatch.blocker(), 0)),
                line(pen.path()));
    }

    static Shape line(Form form) {
        return new Shape(form, LINE, Layer.TIE, Meaning.of(KEY).keyed(KEY));
    }
}
