package org.whydoku.plugins.chains;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Strategy;

/** A cell with two candidates and two further strong links that make no other wing: the hybrid wing. */
@Extension(points = Strategy.class)
public final class HWing extends NamedWing {
    /** Called by the host. */
    public HWing() {
        super("h-wing", ThreeLinkChains.Shape.H);
    }
}
