package org.whydoku.plugins.wings;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;

/** Four cells with four digits, of which only Z could appear twice: one of them is Z. */
@Extension
public final class WxyzWing implements Strategy {

    @Override
    public Technique technique() {
        return Technique.builder("wxyz-wing", Level.HARD, 200).rank(220).build();
    }

    @Override
    public void find(Board board, Findings findings) {
        BentSet.search(board, findings, 4, 2, 4, WxyzWing::report);
    }

    private static boolean report(BentSet wing, Board board, Findings findings) {
        return wing.citedStep(findings).report();
    }
}
