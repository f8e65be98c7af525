package org.whydoku.plugins.chains;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.links.Links;

/** A chain of cells with two candidates each. */
@Extension
public final class XyChain extends ChainStrategy {
    @Override
    public Technique technique() {
        return veryHard("xy-chain", 260, 70);
    }

    @Override
    Links links() {
        return Links.CELLS;
    }
}
