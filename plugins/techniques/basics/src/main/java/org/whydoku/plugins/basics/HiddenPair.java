package org.whydoku.plugins.basics;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;

/** A hidden subset of two digits. */
@Extension
public final class HiddenPair extends HiddenSubset {
    public HiddenPair() {
        super(2);
    }

    @Override
    public Technique technique() {
        return Technique.builder("hidden-pair", Level.MEDIUM, 70).rank(50).build();
    }
}
