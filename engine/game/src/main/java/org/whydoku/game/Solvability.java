package org.whydoku.game;

import java.util.Locale;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.SolutionCounter;
import org.whydoku.search.Counter;

/** Whether a position can still be finished. */
public enum Solvability {
    SOLVABLE,
    UNSOLVABLE,
    /** Search gave up. */
    UNKNOWN;

    private static final long PATIENCE = 1_000_000;

    public static Solvability of(Position position, Counter counter) {
        long found = counter.count(position.geometry(), Counter.candidatesOf(position), 1, PATIENCE);
        return found == SolutionCounter.UNKNOWN ? UNKNOWN : found == 0 ? UNSOLVABLE : SOLVABLE;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
