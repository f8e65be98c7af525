package org.whydoku.plugins.visual.draw;

import java.util.List;
import org.whydoku.api.scene.Scene;
import org.whydoku.api.scene.Scene.Bounds;
import org.whydoku.api.scene.Shape;

/** A surface whose y grows downwards. */
public interface Canvas {
    /** Paints shapes with their origin at a point, and scaled. */
    void shapes(List<Shape> shapes, double x, double y, double scale);

    /** Writes one line of text on the baseline y. */
    void text(String text, double x, double y, Lettering lettering);

    default void scene(Scene scene, double left, double top, double side) {
        fit(scene.shapes(), scene.bounds(), left, top, side);
    }

    /** Paints shapes so that their bounds fill a square. */
    default void fit(List<Shape> shapes, Bounds bounds, double left, double top, double side) {
        double scale = side / bounds.side();
        shapes(shapes, left - bounds.left() * scale, top - bounds.top() * scale, scale);
    }
}
