package org.whydoku.plugins.chains;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.links.Chain;
import org.whydoku.toolkit.links.Links;

/** A chain in which several places of a digit act as one node. */
@Extension
public final class GroupedAic extends ChainStrategy {
    @Override
    public Technique technique() {
        return veryHard("grouped-aic", 300, 100);
    }

    @Override
    Links links() {
        return Links.GROUPED;
    }

    @Override
    boolean fits(Chain chain) {
        return chain.hasGroup();
    }
}
