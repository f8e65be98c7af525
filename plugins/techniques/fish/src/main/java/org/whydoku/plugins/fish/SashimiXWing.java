package org.whydoku.plugins.fish;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;

/** A finned X-Wing in which the fins stand in for a missing place. */
@Extension
public final class SashimiXWing extends LineFish {
    public SashimiXWing() {
        super(2, Kind.SASHIMI);
    }

    @Override
    public Technique technique() {
        return Technique.builder("sashimi-x-wing", Level.HARD, 150).rank(190).build();
    }
}
