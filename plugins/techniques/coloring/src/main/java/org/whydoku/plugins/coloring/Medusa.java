package org.whydoku.plugins.coloring;

import org.pf4j.Extension;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;

/** Colours across digits, through the cells that have two candidates. */
@Extension
public final class Medusa implements Strategy {

    @Override
    public Technique technique() {
        return Technique.builder("medusa", Level.VERY_HARD, 270).rank(80).build();
    }

    @Override
    public void find(Board board, Findings findings) {
        Clusters clusters = Clusters.on(board);
        ClusterRules rules = ClusterRules.on(board);
        int digits = board.geometry().size();
        clusters.paintAll();
        for (int cluster = 0; cluster < clusters.count(); cluster++) {
            int size = clusters.start(cluster + 1) - clusters.start(cluster);
            // A cluster of one digit is simple colouring.
            if (size > 2
                    && Digits.count(rules.read(cluster, Digits.all(digits))) > 1
                    && !(findings.spend((long) size * digits)
                            && rules.wrap(findings)
                            && rules.trap(findings)
                            && rules.starvation(findings))) {
                return;
            }
        }
    }
}
