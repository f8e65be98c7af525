package org.whydoku.plugins.visual.draw;

import java.awt.Shape;
import java.awt.geom.AffineTransform;

/** A part of another canvas, with an origin and a scale of its own. */
record Placed(Canvas whole, double left, double top, double scale) implements Canvas {
    @Override
    public void fill(Shape shape, int colour, double opacity) {
        whole.fill(moved(shape), colour, opacity);
    }

    @Override
    public void stroke(Shape shape, int colour, double width, boolean dashed) {
        whole.stroke(moved(shape), colour, width * scale, dashed);
    }

    @Override
    public void text(String text, double x, double y, Lettering lettering) {
        whole.text(text, left + x * scale, top + y * scale, lettering.scaled(scale));
    }

    private Shape moved(Shape shape) {
        return new AffineTransform(scale, 0, 0, scale, left, top).createTransformedShape(shape);
    }
}
