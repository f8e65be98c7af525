package org.whydoku.plugins.basics;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;

/** A naked subset of four cells. */
@Extension
public final class NakedQuad extends NakedSubset {
    public NakedQuad() {
        super(4);
    }

    @Override
    public Technique technique() {
        return Technique.builder("naked-quad", Level.HARD, 120).rank(10).build();
    }
}
