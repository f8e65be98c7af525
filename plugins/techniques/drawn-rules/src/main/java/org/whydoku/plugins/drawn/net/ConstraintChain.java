package org.whydoku.plugins.drawn.net;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;

/** A supposition that fails by moves each of which follows from the one before, through constraints as well as houses. */
@Extension
public final class ConstraintChain implements Strategy {
    static final long BUDGET = 200_000_000;

    @Override
    public Technique technique() {
        return Technique.builder("constraint-chain", Level.VERY_HARD, 200)
                .rank(65)
                .budget(BUDGET)
                .forKinds("kropki", "thermometer")
                .build();
    }

    @Override
    public void find(Board board, Findings findings) {
        Probes probes = Probes.of(board, findings);
        probes.report(
                probes.refutations.stream()
                        .filter(refutation -> refutation.isChain)
                        .toList(),
                findings);
    }
}
