package org.whydoku.plugins.basics;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;

/** A hidden subset of four digits. */
@Extension
public final class HiddenQuad extends HiddenSubset {
    public HiddenQuad() {
        super(4);
    }

    @Override
    public Technique technique() {
        return Technique.builder("hidden-quad", Level.HARD, 150).rank(20).build();
    }
}
