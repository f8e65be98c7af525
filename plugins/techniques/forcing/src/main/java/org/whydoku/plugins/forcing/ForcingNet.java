package org.whydoku.plugins.forcing;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.net.Inference;

/** A candidate is false if the singles, locked candidates, subsets and fish that follow from it end in a contradiction. */
@Extension(points = Strategy.class)
public final class ForcingNet extends ForcingStrategy {

    /** Called by the host. */
    public ForcingNet() {
        super(Inference.PATTERNS);
    }

    @Override
    public Technique technique() {
        return Technique.builder("forcing-net", Level.EXTREME, 700).rank(90).build();
    }
}
