package org.whydoku.plugins.basics;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;

/** A naked subset of three cells. */
@Extension
public final class NakedTriple extends NakedSubset {
    public NakedTriple() {
        super(3);
    }

    @Override
    public Technique technique() {
        return Technique.builder("naked-triple", Level.MEDIUM, 80).rank(40).build();
    }
}
