package org.whydoku.api.format;

/**
 * What a puzzle can have beyond digits on the usual grid, for {@link PuzzleFormat#keeps}. The name of each of the
 * {@link org.whydoku.api.grid.Rules}, and {@link Puzzle#TITLE}, {@link Puzzle#AUTHOR}, {@link Puzzle#COMMENT},
 * {@link Puzzle#RULES} and {@link Puzzle#LEVEL}, are features too.
 */
public final class Features {
    /** Placed digits, told apart from givens. */
    public static final String PLACED = "placed";
    /** Candidates that the solver has ruled out. */
    public static final String CANDIDATES = "candidates";
    /** Candidates that are clues, as in a Sukaku. */
    public static final String GIVEN_CANDIDATES = "given-candidates";
    /** Boxes of another shape than the usual one, or none. */
    public static final String BOXES = "boxes";
    /** Jigsaw regions. */
    public static final String REGIONS = "regions";

    /** Constraints, such as cages. The host hands no puzzle that has any to a format that does not keep them. */
    public static final String CONSTRAINTS = "constraints";

    /** The {@link Puzzle#solution}. */
    public static final String SOLUTION = "solution";

    private Features() {}
}
