package org.whydoku.plugins.chains;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Strategy;

/** Three strong links in houses, on two or three digits: the local wing. */
@Extension(points = Strategy.class)
public final class LWing extends NamedWing {
    /** Called by the host. */
    public LWing() {
        super("l-wing", ThreeLinkChains.Shape.L);
    }
}
