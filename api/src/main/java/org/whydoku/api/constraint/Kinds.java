package org.whydoku.api.constraint;

import java.util.List;
import org.whydoku.api.grid.Geometry;

/** The kinds of constraint that are loaded. Only the host implements it. All threads may share it. */
public interface Kinds {

    /** Returns the kinds, by id in alphabetical order. */
    List<ConstraintKind> all();

    /**
     * Returns the grid with exactly these clues as its constraints, in this order.
     *
     * @throws org.whydoku.api.grid.InvalidPuzzleException if a clue is malformed or its kind is not loaded, with a message
     *     that names it
     */
    Geometry constrain(Geometry grid, List<Clue> clues);
}
