package org.whydoku.api.export;

import java.util.List;
import java.util.Map;

/**
 * What to draw over a position to show a step. Only the host implements it and the interfaces inside it.
 *
 * <p>A <em>tone</em> names a colour and leaves the choice to whoever draws: {@code role1} to {@code role6} for the roles
 * of a pattern, {@code on} and {@code off} for a chain's true and false candidates, {@code assumed} for what is
 * supposed, and {@code conflict} for where that goes wrong. Draw a tone that you do not know as {@code role1}.
 */
public interface Picture {

    /** Returns the tone of each house to shade. */
    Map<Integer, String> houses();

    /** Returns the tone of each cell to shade. */
    Map<Integer, String> cells();

    /** Returns the tone of each {@link org.whydoku.api.grid.Candidate} to colour. */
    Map<Integer, String> candidates();

    /** Returns the candidates to show as placed. */
    int[] placements();

    /** Returns the candidates to strike out. */
    int[] eliminations();

    /** Returns the links of chains, in order. */
    List<Arrow> arrows();

    /** Returns sets of cells to outline: the almost locked sets that a chain passes through. */
    List<int[]> outlines();

    /** Returns what each tone means, for those that have a label, in order. */
    Map<String, String> legend();

    /**
     * Returns whether to draw a candidate of the position, as a step that is told without pencil marks does not. Those
     * that the picture colours or strikes out are drawn in any case; one that it places and does not show is drawn large.
     */
    default boolean shows(int candidate) {
        return true;
    }

    /** Returns the lines of cross-hatching. */
    default List<Hatch> hatches() {
        return List.of();
    }

    /** Returns the tone of each drawn rule to light, by its index in the geometry. */
    default Map<Integer, String> constraints() {
        return Map.of();
    }

    /** Returns the {@link Frame#number number of the move} to write beside some candidates. */
    default Map<Integer, Integer> numbers() {
        return Map.of();
    }

    /** A filled cell that keeps its digit out of other cells. A line runs to those that share its row or column. */
    record Hatch(int blocker, List<Integer> cells) {
        /** Keeps a copy of the cells. */
        public Hatch {
            cells = List.copyOf(cells);
        }
    }

    /** A link from a node to a node. A node of several candidates is a group, and is outlined. */
    interface Arrow {

        /** Returns the candidates at the tail. */
        int[] from();

        /** Returns the candidates at the head. */
        int[] to();

        /** Returns true for "if not this, then that" (solid), false for "if this, then not that" (dashed). */
        boolean isStrong();
    }
}
