package org.whydoku.plugins.chains;

import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.links.Chain;
import org.whydoku.toolkit.links.ChainSearch;
import org.whydoku.toolkit.links.Conflicts;
import org.whydoku.toolkit.links.LinkGraph;
import org.whydoku.toolkit.links.Links;
import org.whydoku.toolkit.links.StrongLink;

/** The shortest chains and loops along one choice of links. */
abstract class ChainStrategy implements Strategy {
    private static final long BUDGET = 5_000_000;

    static Technique veryHard(String id, int weight, int rank) {
        return Technique.builder(id, Level.VERY_HARD, weight)
                .rank(rank)
                .budget(BUDGET)
                .build();
    }

    abstract Links links();

    /** Returns whether the chain deserves the technique's name. */
    boolean fits(Chain chain) {
        return true;
    }

    @Override
    public final void find(Board board, Findings findings) {
        LinkGraph graph = LinkGraph.on(board, links());
        for (Chain chain : ChainSearch.on(board).find(graph, ChainSearch.ANY_LENGTH, this::fits, findings)) {
            if (!describe(chain.conclude(findings.step()), chain).report()) {
                return;
            }
        }
    }

    /** The host colours the nodes between the ends, and draws the links. */
    static StepBuilder describe(StepBuilder step, Chain chain) {
        Conflicts.mark(step, "start", chain.first().from());
        for (StrongLink link : chain.links()) {
            if (link.truthCount() > 1) {
                link.set().mark(step, "sets");
            }
        }
        if (chain.isLoop()) {
            return step.variant("loop");
        }
        if (chain.returnsToStart()) {
            return step.variant(chain.places() ? "place" : "return");
        }
        Conflicts.mark(step, "end", chain.last().to());
        if (chain.first().fromDigit() == chain.last().toDigit()) {
            return step;
        }
        return step.variant(chain.eliminationCount() == 1 ? "two-digits" : "crossed");
    }
}
