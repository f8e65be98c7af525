package org.whydoku.plugins.visual.draw;

import java.awt.Shape;

/** A surface whose y grows downwards. Colours are 0xRRGGBB. */
public interface Canvas {
    void fill(Shape shape, int colour, double opacity);

    /** Draws a line with round ends. */
    void stroke(Shape shape, int colour, double width, boolean dashed);

    /** Writes one line of text on the baseline y. */
    void text(String text, double x, double y, Lettering lettering);

    /** Returns the lengths of a dash and of the gap after it. */
    static float[] dashes(double width) {
        return new float[] {(float) (1.6 * width), (float) (2.6 * width)};
    }
}
