package org.whydoku.api.scene;

/**
 * A colour by its purpose, which a {@link Palette} resolves.
 *
 * @param tone one of a {@link org.whydoku.api.export.Picture}'s tones, or one of the board's, such as {@code ink}
 * @param strength from 0, the colour of the paper, to 1
 */
public record Ink(String tone, double strength) {
    /** The colour of the board itself. */
    public static final Ink PAPER = of("paper");

    /** Returns a tone at full strength. */
    public static Ink of(String tone) {
        return new Ink(tone, 1);
    }
}
