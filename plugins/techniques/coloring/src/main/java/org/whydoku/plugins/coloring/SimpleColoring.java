package org.whydoku.plugins.coloring;

import org.pf4j.Extension;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.fish.OneDigitTargets;

/** Colours the strong links of one digit, one cluster at a time. */
@Extension
public final class SimpleColoring implements Strategy {

    @Override
    public Technique technique() {
        return Technique.builder("simple-coloring", Level.HARD, 150).rank(200).build();
    }

    @Override
    public void find(Board board, Findings findings) {
        Clusters clusters = Clusters.on(board);
        ClusterRules rules = ClusterRules.on(board);
        for (int rest = OneDigitTargets.on(board).digits(); rest != 0; rest &= rest - 1) {
            int digit = Digits.first(rest);
            clusters.paintDigit(digit);
            for (int cluster = 0; cluster < clusters.count(); cluster++) {
                int size = clusters.start(cluster + 1) - clusters.start(cluster);
                // A single link is no more than a pointing pair.
                if (size > 2) {
                    rules.read(cluster, Digits.of(digit));
                    if (!(findings.spend(size) && rules.wrap(findings) && rules.trap(findings))) {
                        return;
                    }
                }
            }
        }
    }
}
