package org.whydoku.api.service;

import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;

/**
 * Counts solutions by search. Only the host implements it. An instance belongs to one thread, and its methods throw
 * {@link java.util.concurrent.CancellationException} when the run is cancelled or out of time.
 */
public interface SolutionCounter {
    /** What a search returns in place of a count when its patience has run out. */
    long UNKNOWN = -1;

    /** Returns the number of solutions of the position, or {@code limit} if it has at least that many. */
    long count(Position position, long limit);

    /**
     * Returns the number of ways to choose a digit for every cell, or {@code limit} if there are at least that many.
     *
     * @param candidates for each cell, the {@link org.whydoku.api.grid.Digits} it may take; not changed
     */
    long count(Geometry geometry, int[] candidates, long limit);

    /**
     * Counts as {@link #count(Geometry, int[], long)} does, but returns {@link #UNKNOWN} rather than search for long.
     *
     * @param patience how many dead ends the search may meet with no solution between them; no clock is involved, so
     *     the same arguments always give the same result
     */
    long count(Geometry geometry, int[] candidates, long limit, long patience);

    /**
     * Returns whether all the other cells leave this one no digit but the one that it has in a known solution. For a clue
     * that means that it is redundant. It leaves no {@link #solution}.
     *
     * @param known the digit of each cell in some solution of the candidates
     */
    boolean isForced(Geometry geometry, int[] candidates, int[] known, int cell);

    /**
     * Looks for one {@link #solution} by random choices, and returns 1, 0 or {@link #UNKNOWN}. The same arguments give
     * the same solution. Any solution may come up, though not all equally often.
     */
    long sample(Geometry geometry, int[] candidates, long seed, long patience);

    /**
     * Returns the digit of each cell in the first solution that the latest search found.
     *
     * @throws IllegalStateException unless that search returned 1 or more
     */
    int[] solution();
}
