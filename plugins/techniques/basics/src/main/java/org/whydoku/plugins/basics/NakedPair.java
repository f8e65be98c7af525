package org.whydoku.plugins.basics;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;

/** A naked subset of two cells. */
@Extension
public final class NakedPair extends NakedSubset {
    public NakedPair() {
        super(2);
    }

    @Override
    public Technique technique() {
        return Technique.builder("naked-pair", Level.MEDIUM, 60).rank(30).build();
    }
}
