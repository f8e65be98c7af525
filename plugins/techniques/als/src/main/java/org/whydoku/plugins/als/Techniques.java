package org.whydoku.plugins.als;

import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;

/** What this plugin's techniques have in common. */
final class Techniques {
    private static final long BUDGET = 5_000_000;

    private Techniques() {}

    static Technique lastResort(String id, int weight, int rank) {
        return Technique.builder(id, Level.EXTREME, weight)
                .rank(rank)
                .budget(BUDGET)
                .build();
    }

    static Technique veryHard(String id, int weight, int rank) {
        return Technique.builder(id, Level.VERY_HARD, weight)
                .rank(rank)
                .budget(BUDGET)
                .build();
    }
}
