package org.whydoku.plugins.wings;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;

/** A pivot XYZ that sees the pincers XZ and YZ: one of the three is Z. */
@Extension
public final class XyzWing implements Strategy {

    @Override
    public Technique technique() {
        return Technique.builder("xyz-wing", Level.HARD, 180).rank(140).build();
    }

    @Override
    public void find(Board board, Findings findings) {
        BentSet.search(board, findings, 3, 3, 3, XyzWing::report);
    }

    private static boolean report(BentSet wing, Board board, Findings findings) {
        return wing.citedStep(findings).report();
    }
}
