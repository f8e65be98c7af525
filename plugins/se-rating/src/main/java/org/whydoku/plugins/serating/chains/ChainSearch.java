package org.whydoku.plugins.serating.chains;

import org.jspecify.annotations.Nullable;
import org.whydoku.plugins.serating.grid.Grid;

/** One stage of chains, used on the puzzle itself or inside a chain of a later stage. */
interface ChainSearch {

    /** Returns the step that the stage takes. */
    @Nullable
    Deduction best(Grid grid);

    /** Returns the best step for each conclusion, best first. */
    Deduction[] all(Grid grid);

    /** Finds a step of this stage again, so that a search that keeps proofs supplies the {@link Evidence}. */
    Deduction retrace(Grid grid, Deduction step);
}
