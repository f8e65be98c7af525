package org.whydoku.plugins.als;

import java.util.List;
import org.pf4j.Extension;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.links.Chain;
import org.whydoku.toolkit.links.ChainSearch;
import org.whydoku.toolkit.links.LinkGraph;

/** Three almost locked sets: a pivot that is linked to two wings by different digits. */
@Extension
public final class AlsXyWing extends SetChainStrategy {
    @Override
    public Technique technique() {
        return Techniques.veryHard("als-xy-wing", 320, 120);
    }

    @Override
    List<Chain> chains(Board board, LinkGraph graph, Findings findings) {
        return ChainSearch.on(board).find(graph, 3, chain -> chain.length() == 3, findings);
    }
}
