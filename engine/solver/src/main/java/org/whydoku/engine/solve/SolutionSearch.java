package org.whydoku.engine.solve;

import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.SolutionCounter;
import org.whydoku.engine.trace.Solutions;
import org.whydoku.search.Counter;

/** What search says of one position. Each search is made when first needed, and gives up rather than hang. */
public final class SolutionSearch {
    private static final long PATIENCE = 1_000_000;
    private static final int COUNTED_ON_SMALL_GRIDS = 1000;

    private final Position position;
    private final Counter counter;
    private boolean searched;
    private long upToTwo;
    private int @Nullable [] solution;
    private @Nullable Long ofPuzzle;

    public SolutionSearch(Position position, Counter counter) {
        this.position = position;
        this.counter = counter;
    }

    /** Returns whether the puzzle as set is known to have exactly one solution: the premise of uniqueness steps. */
    public boolean puzzleHasOneSolution() {
        return ofPuzzle() == 1;
    }

    /** Returns a solution of the position, if one is known. */
    public int @Nullable [] solution() {
        upToTwo();
        return solution;
    }

    /** Returns the number of solutions, or null if search gave up. */
    public @Nullable Solutions solutions() {
        long found = upToTwo();
        if (found == SolutionCounter.UNKNOWN) {
            return null;
        }
        if (found < 2) {
            return new Solutions((int) found, false, found == 0 && ofPuzzle() > 0);
        }
        long counted =
                position.geometry().size() <= 9 ? count(position, COUNTED_ON_SMALL_GRIDS) : SolutionCounter.UNKNOWN;
        return counted == SolutionCounter.UNKNOWN
                ? new Solutions(2, true, false)
                : new Solutions((int) counted, counted == COUNTED_ON_SMALL_GRIDS, false);
    }

    boolean isProper() {
        return upToTwo() == 1;
    }

    boolean isAmbiguous() {
        return upToTwo() == 2;
    }

    private long upToTwo() {
        if (!searched) {
            upToTwo = count(position, 2);
            solution = upToTwo > 0 ? counter.solution() : null;
            searched = true;
        }
        return upToTwo;
    }

    private long ofPuzzle() {
        if (ofPuzzle == null) {
            ofPuzzle = position.hasProgress() ? count(position.puzzle(), 2) : upToTwo();
        }
        return ofPuzzle;
    }

    private long count(Position counted, long limit) {
        return counter.count(counted.geometry(), Counter.candidatesOf(counted), limit, PATIENCE);
    }
}
