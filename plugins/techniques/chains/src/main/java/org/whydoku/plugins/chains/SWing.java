package org.whydoku.plugins.chains;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Strategy;

/** A cell with two candidates between two strong links in houses: the split wing. */
@Extension(points = Strategy.class)
public final class SWing extends NamedWing {
    /** Called by the host. */
    public SWing() {
        super("s-wing", ThreeLinkChains.Shape.S);
    }
}
