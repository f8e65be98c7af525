package org.whydoku.plugins.serating.chains;

import org.jspecify.annotations.Nullable;
import org.whydoku.plugins.serating.grid.Grid;

/** One stage of chains, used on the puzzle itself or inside a chain of a later stage. */
interface ChainSearch {

    /** Returns steps, best first: the best for each conclusion, or else at least the best of all. */
    Deduction[] search(Grid grid, boolean everyStep);

    /** Returns the step that the stage takes. */
    default @Nullable Deduction best(Grid grid) {
        Deduction[] steps = search(grid, false);
        return steps.length == 0 ? null : steps[0];
    }

    /** Finds a step of this stage again, so that a search that keeps proofs supplies the {@link Evidence}. */
    Deduction retrace(Grid grid, Deduction step);
}
