package org.whydoku.plugins.chains;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Strategy;

/** A cell with two candidates, and a strong link in a house for each of them in turn. */
@Extension(points = Strategy.class)
public final class MWing extends NamedWing {
    /** Called by the host. */
    public MWing() {
        super("m-wing", ThreeLinkChains.Shape.M);
    }
}
