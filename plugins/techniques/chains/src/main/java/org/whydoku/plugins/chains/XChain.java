package org.whydoku.plugins.chains;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.links.Links;

/** A chain of one digit, through houses where it has two places. */
@Extension
public final class XChain extends ChainStrategy {
    @Override
    public Technique technique() {
        return veryHard("x-chain", 260, 60);
    }

    @Override
    Links links() {
        return Links.HOUSES;
    }
}
