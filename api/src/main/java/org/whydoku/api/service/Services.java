package org.whydoku.api.service;

import java.util.List;
import java.util.Map;
import org.whydoku.api.constraint.Kinds;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Rating;
import org.whydoku.api.strategy.Technique;

/**
 * What the host does for generators and rating scales. Only the host implements it. An instance belongs to one thread.
 * Its methods throw {@link java.util.concurrent.CancellationException} when the run is cancelled or out of time.
 */
public interface Services {

    /** Returns the solution counter. */
    SolutionCounter counter();

    /** Returns the kinds of constraint that are loaded. */
    Kinds kinds();

    /** Returns every loaded technique that is not in a profile of its own, easiest first. */
    List<Technique> techniques();

    /** Returns the techniques that the user has chosen, in the order in which they are tried. */
    List<Technique> profile();

    /** Solves by logic alone, trying these of the {@link #techniques} in this order. */
    LogicPath path(Position position, List<Technique> techniques);

    /** Does what {@link #path(Position, List)} does, but stops once the steps weigh more than this in all. */
    LogicPath path(Position position, List<Technique> techniques, long mostWeight);

    /**
     * Rates a position on a loaded scale.
     *
     * @throws IllegalArgumentException if there is no such scale, or it cannot rate the position
     */
    Rating rate(String scale, Position position);

    /** Does what {@link #rate(String, Position)} does, with settings that the scale defines. */
    Rating rate(String scale, Position position, Map<String, String> options);

    /** Returns at once, unless the run is cancelled or out of time. Long loops call it. */
    void checkCancelled();
}
