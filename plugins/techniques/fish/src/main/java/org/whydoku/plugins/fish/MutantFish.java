package org.whydoku.plugins.fish;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.fish.Fish;
import org.whydoku.toolkit.fish.FishShape;

/** A fish with any mix of houses in its base and its cover. */
@Extension
public final class MutantFish implements Strategy {

    @Override
    public Technique technique() {
        return Technique.builder("mutant-fish", Level.EXTREME, 470)
                .rank(50)
                .budget(50_000_000)
                .offByDefault()
                .build();
    }

    @Override
    public void find(Board board, Findings findings) {
        ComplexFishSearch.find(board, findings, FishShape.MUTANT, Fish.MAX_SIZE);
    }
}
