package org.whydoku.plugins.visual.draw;

/**
 * How text is set.
 *
 * @param centred whether x is the middle of the text, and not its start
 */
public record Lettering(double size, int colour, boolean bold, boolean centred) {
    public static Lettering plain(double size, int colour) {
        return new Lettering(size, colour, false, false);
    }

    public static Lettering strong(double size, int colour) {
        return new Lettering(size, colour, true, false);
    }

    public Lettering scaled(double factor) {
        return new Lettering(size * factor, colour, bold, centred);
    }

    /** Returns the width of the outline that makes the one embedded font look bold. */
    public double thickening() {
        return size * 0.035;
    }

    public double lineHeight() {
        return size * 1.38;
    }
}
