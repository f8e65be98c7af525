package org.whydoku.plugins.als;

import java.util.List;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.toolkit.links.Chain;
import org.whydoku.toolkit.links.Conflicts;
import org.whydoku.toolkit.links.LinkGraph;
import org.whydoku.toolkit.links.Links;
import org.whydoku.toolkit.links.StrongLink;

/** Chains and loops of almost locked sets, each joined to the next by a digit that only one of the two can hold. */
abstract class SetChainStrategy implements Strategy {

    /** Returns the technique's chains, the best first. */
    abstract List<Chain> chains(Board board, LinkGraph graph, Findings findings);

    @Override
    public final void find(Board board, Findings findings) {
        for (Chain chain : chains(board, LinkGraph.on(board, Links.SETS), findings)) {
            if (!describe(chain.conclude(findings.step()), chain).report()) {
                return;
            }
        }
    }

    private static StepBuilder describe(StepBuilder step, Chain chain) {
        int last = chain.length() - 1;
        for (int index = 0; index <= last; index++) {
            String role = index == 0 ? "first" : index == last ? "last" : index % 2 == 1 ? "middle" : "further";
            StrongLink link = chain.links().get(index);
            link.set().mark(step, role);
            step.digits(role, link.set().digits());
        }
        for (int index = 0; index < last; index++) {
            Conflicts.mark(step, "links", chain.links().get(index).to());
            Conflicts.mark(step, "links", chain.links().get(index + 1).from());
        }
        String ends = chain.isLoop() ? "links" : "ends";
        Conflicts.mark(step, ends, chain.first().from());
        Conflicts.mark(step, ends, chain.last().to());
        step.digits("x", Digits.of(chain.first().toDigit()))
                .digits("y", Digits.of(chain.last().fromDigit()));
        return step.variant(chain.isLoop() ? "loop" : chain.places() ? "place" : "");
    }
}
