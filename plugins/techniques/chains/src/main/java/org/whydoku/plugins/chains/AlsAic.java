package org.whydoku.plugins.chains;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.links.Chain;
import org.whydoku.toolkit.links.Links;

/** A chain in which almost locked sets are strong links, beside cells, houses and groups. */
@Extension
public final class AlsAic extends ChainStrategy {
    @Override
    public Technique technique() {
        return veryHard("als-aic", 340, 140);
    }

    @Override
    Links links() {
        return Links.ALL;
    }

    @Override
    boolean fits(Chain chain) {
        return chain.hasLargeSet();
    }
}
