package org.whydoku.plugins.visual.draw;

import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.List;
import org.whydoku.api.scene.Form;
import org.whydoku.api.scene.Form.Circle;
import org.whydoku.api.scene.Form.Point;
import org.whydoku.api.scene.Form.Segment;
import org.whydoku.api.scene.Form.Text;
import org.whydoku.api.scene.Ink;
import org.whydoku.api.scene.Paint;
import org.whydoku.api.scene.Palette;
import org.whydoku.api.scene.Shape;

/** A canvas that has no scaling and no fonts of its own, and takes each shape as an outline at its final place. */
public abstract class OutlineCanvas implements Canvas {
    protected final Palette palette;
    protected final Typeface typeface;

    protected OutlineCanvas(Palette palette, Typeface typeface) {
        this.palette = palette;
        this.typeface = typeface;
    }

    protected abstract void fill(java.awt.Shape outline, Ink ink, double opacity);

    /** Draws a line with round ends. It is solid if there are no dashes. */
    protected abstract void stroke(java.awt.Shape outline, Ink ink, double opacity, double width, float[] dashes);

    @Override
    public final void shapes(List<Shape> shapes, double x, double y, double scale) {
        AffineTransform place = new AffineTransform(scale, 0, 0, scale, x, y);
        for (Shape shape : shapes) {
            Paint paint = shape.paint();
            Ink fill = paint.fill();
            Ink stroke = paint.stroke();
            if (shape.form() instanceof Text text) {
                Lettering lettering =
                        new Lettering(text.size() * scale, fill == null ? Ink.PAPER : fill, text.bold(), true);
                text(typeface.oneLine(text.text()), x + text.x() * scale, y + text.y() * scale, lettering);
                continue;
            }
            java.awt.Shape outline = place.createTransformedShape(outline(shape.form()));
            if (outline.getPathIterator(null).isDone()) {
                continue;
            }
            if (fill != null) {
                fill(outline, fill, paint.opacity());
            }
            if (stroke != null) {
                float[] dashes = new float[paint.dashes().size()];
                for (int index = 0; index < dashes.length; index++) {
                    dashes[index] = (float) (paint.dashes().get(index) * scale);
                }
                stroke(outline, stroke, paint.opacity(), paint.width() * scale, dashes);
            }
        }
    }

    private static java.awt.Shape outline(Form form) {
        if (form instanceof Circle circle) {
            double radius = circle.radius();
            return new Ellipse2D.Double(circle.x() - radius, circle.y() - radius, 2 * radius, 2 * radius);
        }
        Path2D path = new Path2D.Double();
        for (Segment segment : ((Form.Path) form).segments()) {
            List<Point> at = segment.points();
            switch (segment.verb()) {
                case 'M' -> path.moveTo(at.get(0).x(), at.get(0).y());
                case 'L' -> path.lineTo(at.get(0).x(), at.get(0).y());
                case 'Q' ->
                    path.quadTo(
                            at.get(0).x(),
                            at.get(0).y(),
                            at.get(1).x(),
                            at.get(1).y());
                default -> path.closePath();
            }
        }
        return path;
    }
}
