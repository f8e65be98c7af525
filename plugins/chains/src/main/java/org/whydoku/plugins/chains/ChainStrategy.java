package org.whydoku.plugins.chains;

import org.whydoku.api.grid.Candidate;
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
            StepBuilder step = chain.conclude(findings.step());
            if (chain.isLoop()) {
                markLoop(step, chain);
            } else {
                markChain(step, chain);
            }
            if (!step.report()) {
                return;
            }
        }
    }

    private static void markLoop(StepBuilder step, Chain loop) {
        for (StrongLink link : loop.links()) {
            Conflicts.mark(step, "even", link.from());
            Conflicts.mark(step, "odd", link.to());
            for (int candidate : Conflicts.union(link.from(), link.to())) {
                step.markCell("loop", Candidate.cell(candidate));
            }
        }
        markSets(step, loop);
        step.variant(loop.hasLargeSet() ? "set-loop" : "loop");
    }

    private static void markChain(StepBuilder step, Chain chain) {
        for (int index = 1; index < chain.length(); index++) {
            Conflicts.mark(step, "on", chain.links().get(index - 1).to());
            Conflicts.mark(step, "off", chain.links().get(index).from());
        }
        Conflicts.mark(step, "start", chain.first().from());
        if (chain.returnsToStart()) {
            step.variant("return");
        } else {
            Conflicts.mark(step, "end", chain.last().to());
            if (chain.first().fromDigit() != chain.last().toDigit()) {
                step.variant("two-digits");
            }
        }
        markSets(step, chain);
    }

    private static void markSets(StepBuilder step, Chain chain) {
        for (StrongLink link : chain.links()) {
            if (link.truthCount() > 1) {
                link.set().mark(step, "sets");
            }
        }
    }
}
