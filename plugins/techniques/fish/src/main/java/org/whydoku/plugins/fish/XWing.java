package org.whydoku.plugins.fish;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;

/** Two lines whose places for a digit lie in two crossing lines. */
@Extension
public final class XWing extends LineFish {
    public XWing() {
        super(2, Kind.PLAIN);
    }

    @Override
    public Technique technique() {
        return Technique.builder("x-wing", Level.HARD, 140).rank(30).build();
    }
}
