package org.whydoku.plugins.onedigit;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;

/** A turbot fish of two parallel lines whose bases lie in one crossing line. */
@Extension
public final class Skyscraper implements Strategy {

    @Override
    public Technique technique() {
        return Technique.builder("skyscraper", Level.HARD, 130).rank(80).build();
    }

    @Override
    public void find(Board board, Findings findings) {
        TurbotSearch.report(TurbotSearch.find(board, findings, Turbot.Shape.SKYSCRAPER), findings);
    }
}
