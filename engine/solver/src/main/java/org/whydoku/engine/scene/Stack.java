package org.whydoku.engine.scene;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.whydoku.api.scene.Layer;
import org.whydoku.api.scene.Meaning;
import org.whydoku.api.scene.Shape;

/** Puts shapes into the order in which they are painted. */
final class Stack {
    private Stack() {}

    /** Sorts by layer and draws nothing twice. A candidate that is marked again keeps only its later marker. */
    static List<Shape> flatten(List<Shape> shapes) {
        Map<Object, Shape> kept = new LinkedHashMap<>();
        for (Shape shape : shapes) {
            Meaning meaning = shape.meaning();
            boolean marker = shape.layer() == Layer.MARKER;
            kept.put(marker ? List.of(kind(shape), meaning.cell(), meaning.digit()) : shape, shape);
        }
        return kept.values().stream().sorted(Comparator.comparing(Shape::layer)).toList();
    }

    /** Returns the first word of a shape's role. */
    static String kind(Shape shape) {
        return shape.meaning().role().split(" ", 2)[0];
    }
}
