package org.whydoku.plugins.visual.draw;

import java.util.List;
import java.util.function.Consumer;
import org.whydoku.api.scene.Shape;

/** A column with no bottom. */
public class Strip extends Column {
    private static final Canvas NOWHERE = new Canvas() {
        @Override
        public void shapes(List<Shape> shapes, double x, double y, double scale) {}

        @Override
        public void text(String text, double x, double y, Lettering lettering) {}
    };

    private final Canvas canvas;
    private final double left;
    private final double width;

    public Strip(Canvas canvas, Typeface typeface, double left, double width) {
        super(typeface);
        this.canvas = canvas;
        this.left = left;
        this.width = width;
    }

    /** Returns how much of a column of this width something takes. */
    public static double height(Typeface typeface, double width, Consumer<Column> content) {
        Strip trial = new Strip(NOWHERE, typeface, 0, width);
        content.accept(trial);
        return trial.top();
    }

    @Override
    public Canvas canvas() {
        return canvas;
    }

    @Override
    public double left() {
        return left;
    }

    @Override
    public double right() {
        return left + width;
    }
}
