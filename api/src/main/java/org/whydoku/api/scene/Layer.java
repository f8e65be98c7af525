package org.whydoku.api.scene;

/** The depth of a shape, lowest first. Shapes from several lists are painted layer by layer. */
public enum Layer {
    /** The paper, windows, and the player's colours on cells. */
    GROUND,
    /** The cells and houses that a step shades. */
    SHADE,
    /** Drawn rules that lie behind the digits, such as thermometers. */
    FIGURE,
    /** What ties the candidates of a group together, and cross-hatching. */
    TIE,
    /** Digits, candidates and the player's marks. */
    DIGIT,
    /** What earlier stages of a walk have settled: it hides candidates, and shows digits in their place. */
    BACKDROP,
    /** What dims all of the above while a step is shown. */
    VEIL,
    /** The lines and numbers of the grid. */
    GRID,
    /** Drawn rules that lie over the lines, such as dots and the totals of cages. */
    CLUE,
    /** The edges of the houses and the drawn rules that a step cites. */
    EDGE,
    /** The outlines of sets and groups. */
    OUTLINE,
    /** The candidates that a step is about. */
    MARKER,
    /** The links of chains. */
    ARROW,
    /** The numbers of moves. */
    NUMBER,
    /** What points at the latest move of a walk. */
    SPOTLIGHT;

    /** Returns whether what a move of a walk draws here stays under the moves that build on it. */
    public boolean lasts() {
        return this != SHADE && this != VEIL && this != EDGE && this != SPOTLIGHT;
    }
}
