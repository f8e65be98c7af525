package org.whydoku.api.grid;

import java.util.List;

/**
 * The names of the variant rules that houses and peers express. {@link Geometry#rules} also lists the kinds of a grid's
 * constraints, such as cages; the host allows no uniqueness argument under those, and every other proof stays valid.
 */
public final class Rules {
    /** Both diagonals are houses. */
    public static final String DIAGONAL = "diagonal";
    /** Box-shaped windows, one cell in from the top left and one cell apart, are houses. */
    public static final String WINDOKU = "windoku";
    /** Cells at the same place in their boxes form a house. */
    public static final String DISJOINT = "disjoint";
    /** Cells a knight's move apart differ. */
    public static final String ANTIKNIGHT = "antiknight";
    /** Cells that touch at a corner differ. */
    public static final String ANTIKING = "antiking";

    private Rules() {}

    /** Returns every rule that this version knows, in the order in which they are written. */
    public static List<String> known() {
        return List.of(DIAGONAL, WINDOKU, DISJOINT, ANTIKNIGHT, ANTIKING);
    }
}
