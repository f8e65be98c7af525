package org.whydoku.testkit;

import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.solve.SolutionSearch;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;

/** A position, and what search says of it, which is worked out once for all strategies. */
final class Sample {
    final Position position;
    private final SolutionSearch search;
    private @Nullable Soundness soundness;

    Sample(Position position) {
        this.position = position;
        search = new SolutionSearch(position, new Counter(new Cancellation()));
    }

    boolean hasOneSolution() {
        return search.puzzleHasOneSolution();
    }

    Soundness soundness() {
        if (soundness == null) {
            soundness = new Soundness(position);
        }
        return soundness;
    }
}
