package org.whydoku.api.service;

import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;

/**
 * Counts solutions by search. Only the host implements it. An instance belongs to one thread, and its methods throw
 * {@link java.util.concurrent.CancellationException} when the run is cancelled or out of time.
 */
public interface SolutionCounter {

    /** Returns the number of solutions of the position, or {@code limit} if it has at least that many. */
    long count(Position position, long limit);

    /**
     * Returns the number of ways to choose a digit for every cell, or {@code limit} if there are at least that many.
     *
     * @param candidates for each cell, the {@link org.whydoku.api.grid.Digits} it may take; not changed
     */
    long count(Geometry geometry, int[] candidates, long limit);

    /** Returns the digit of each cell in the first solution that the latest count found. That count must not be 0. */
    int[] solution();
}
