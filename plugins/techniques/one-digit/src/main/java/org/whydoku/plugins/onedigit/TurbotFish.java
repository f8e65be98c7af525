package org.whydoku.plugins.onedigit;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;

/** Two linked pairs of places in any houses, unless they make a skyscraper, a kite or an X-Wing. */
@Extension
public final class TurbotFish implements Strategy {

    @Override
    public Technique technique() {
        return Technique.builder("turbot-fish", Level.HARD, 120).rank(100).build();
    }

    @Override
    public void find(Board board, Findings findings) {
        TurbotSearch.report(TurbotSearch.find(board, findings, Turbot.Shape.OTHER), findings);
    }
}
