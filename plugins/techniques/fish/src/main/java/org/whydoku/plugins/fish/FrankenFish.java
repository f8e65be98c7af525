package org.whydoku.plugins.fish;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.fish.FishShape;

/** A fish in which blocks stand in for some of the rows or columns. */
@Extension
public final class FrankenFish implements Strategy {
    private static final int MAX_SIZE = 5;

    /** Grids above 9x9 have so many houses that fish of five would only use up the budget. */
    private static final int MAX_SIZE_ON_LARGE_GRIDS = 4;

    @Override
    public Technique technique() {
        return Technique.builder("franken-fish", Level.VERY_HARD, 370)
                .rank(180)
                .budget(3_000_000)
                .build();
    }

    @Override
    public void find(Board board, Findings findings) {
        int maxSize = board.geometry().size() <= 9 ? MAX_SIZE : MAX_SIZE_ON_LARGE_GRIDS;
        ComplexFishSearch.find(board, findings, FishShape.FRANKEN, maxSize);
    }
}
