package org.whydoku.plugins.visual.draw;

import org.whydoku.api.scene.Ink;

/**
 * How text is set.
 *
 * @param centred whether x is the middle of the text, and not its start
 */
public record Lettering(double size, Ink ink, boolean bold, boolean centred) {
    public static Lettering plain(double size) {
        return new Lettering(size, Ink.of("ink"), false, false);
    }

    public static Lettering strong(double size) {
        return new Lettering(size, Ink.of("ink"), true, false);
    }

    public static Lettering muted(double size) {
        return plain(size).in("muted");
    }

    public Lettering in(String tone) {
        return new Lettering(size, Ink.of(tone), bold, centred);
    }

    public Lettering inTheMiddle() {
        return new Lettering(size, ink, bold, true);
    }

    /** Returns the width of the outline that makes the embedded font look bold. */
    public double thickening() {
        return size * 0.035;
    }

    public double lineHeight() {
        return size * 1.38;
    }
}
