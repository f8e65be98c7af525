package org.whydoku.plugins.als;

import java.util.List;
import org.pf4j.Extension;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.links.Chain;
import org.whydoku.toolkit.links.ChainSearch;
import org.whydoku.toolkit.links.LinkGraph;

/** Four or more almost locked sets in a row, or three or more in a loop. */
@Extension
public final class AlsChain extends SetChainStrategy {
    @Override
    public Technique technique() {
        return Techniques.veryHard("als-chain", 340, 130);
    }

    @Override
    List<Chain> chains(Board board, LinkGraph graph, Findings findings) {
        return ChainSearch.on(board)
                .find(graph, ChainSearch.ANY_LENGTH, chain -> chain.length() > (chain.isLoop() ? 2 : 3), findings);
    }
}
