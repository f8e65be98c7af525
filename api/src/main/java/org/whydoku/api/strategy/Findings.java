package org.whydoku.api.strategy;

/**
 * Where a strategy reports its steps. Only the host implements it.
 *
 * <p>The host drops steps that repeat a conclusion, and prefers the one of lowest complexity, then the one that
 * concludes most. When it wants one step it stops the search after a few, so report the simplest first.
 */
public interface Findings {

    /** Starts a step, and forgets one that was started and not reported. The same builder is returned each time. */
    StepBuilder step();

    /** Returns whether every step is wanted. If not, a strategy may stop as soon as it has reported its best. */
    boolean wantsAll();

    /**
     * Charges work to the technique's budget. A unit is about one pass of an inner loop, some 10 nanoseconds. Any search
     * that can grow faster than the grid must call this, so that large grids end and runs repeat.
     *
     * @return false once the budget is used up: the strategy must return, and counts as having given up
     * @throws java.util.concurrent.CancellationException if the run was cancelled; let it pass
     */
    boolean spend(long units);
}
