package org.whydoku.plugins.coloring;

import org.pf4j.Extension;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.fish.OneDigitTargets;

/** Colours the strong links of one digit, and plays two clusters against each other. */
@Extension
public final class MultiColoring implements Strategy {

    @Override
    public Technique technique() {
        return Technique.builder("multi-coloring", Level.HARD, 200).rank(210).build();
    }

    @Override
    public void find(Board board, Findings findings) {
        ClusterPairs pairs = board.shared(ClusterPairs.class, ClusterPairs::new);
        for (int rest = OneDigitTargets.on(board).digits(); rest != 0; rest &= rest - 1) {
            int digit = Digits.first(rest);
            if (!pairs.search(digit, findings)) {
                return;
            }
        }
    }
}
