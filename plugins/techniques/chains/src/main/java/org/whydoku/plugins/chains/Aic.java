package org.whydoku.plugins.chains;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.links.Links;

/** A chain or nice loop through cells and houses alike. */
@Extension
public final class Aic extends ChainStrategy {
    @Override
    public Technique technique() {
        return veryHard("aic", 280, 90);
    }

    @Override
    Links links() {
        return Links.PLAIN;
    }
}
