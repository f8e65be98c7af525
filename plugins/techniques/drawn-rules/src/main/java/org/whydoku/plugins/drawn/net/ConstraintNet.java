package org.whydoku.plugins.drawn.net;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;

/** A supposition that fails by moves that may each use all before them. */
@Extension
public final class ConstraintNet implements Strategy {
    @Override
    public Technique technique() {
        return Technique.builder("forcing-constraint-net", Level.EXTREME, 500)
                .rank(2)
                .budget(ConstraintChain.BUDGET)
                .forKinds("cage")
                .build();
    }

    @Override
    public void find(Board board, Findings findings) {
        Probes probes = Probes.of(board, findings);
        probes.report(probes.refutations, findings);
    }
}
