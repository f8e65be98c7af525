package org.whydoku.engine.solve;

import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.trace.Solutions;
import org.whydoku.search.Counter;

/**
 * What release 1.0 called a {@link SolutionSearch}.
 *
 * @deprecated use {@link SolutionSearch}
 */
@Deprecated(since = "1.1")
public final class Census {
    private final SolutionSearch search;

    public Census(Position position, Counter counter) {
        search = new SolutionSearch(position, counter);
    }

    public boolean puzzleHasOneSolution() {
        return search.puzzleHasOneSolution();
    }

    public int @Nullable [] solution() {
        return search.solution();
    }

    public @Nullable Solutions solutions() {
        return search.solutions();
    }
}
