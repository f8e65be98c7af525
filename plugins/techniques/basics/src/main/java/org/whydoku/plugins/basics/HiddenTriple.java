package org.whydoku.plugins.basics;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;

/** A hidden subset of three digits. */
@Extension
public final class HiddenTriple extends HiddenSubset {
    public HiddenTriple() {
        super(3);
    }

    @Override
    public Technique technique() {
        return Technique.builder("hidden-triple", Level.MEDIUM, 100).rank(60).build();
    }
}
