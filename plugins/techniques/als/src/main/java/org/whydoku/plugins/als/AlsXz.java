package org.whydoku.plugins.als;

import java.util.ArrayList;
import java.util.List;
import org.pf4j.Extension;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.links.Chain;
import org.whydoku.toolkit.links.ChainSearch;
import org.whydoku.toolkit.links.DoubleLinks;
import org.whydoku.toolkit.links.LinkGraph;

/** Two almost locked sets, singly or doubly linked. */
@Extension
public final class AlsXz extends SetChainStrategy {
    @Override
    public Technique technique() {
        return Techniques.veryHard("als-xz", 300, 110);
    }

    @Override
    List<Chain> chains(Board board, LinkGraph graph, Findings findings) {
        List<Chain> chains = new ArrayList<>(ChainSearch.on(board).find(graph, 2, chain -> true, findings));
        chains.addAll(DoubleLinks.find(board, findings));
        return ChainSearch.ranked(chains, true);
    }
}
