package org.whydoku.plugins.fish;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;

/** A finned jellyfish in which the fins stand in for a missing place. */
@Extension
public final class SashimiJellyfish extends LineFish {
    public SashimiJellyfish() {
        super(4, Kind.SASHIMI);
    }

    @Override
    public Technique technique() {
        return Technique.builder("sashimi-jellyfish", Level.VERY_HARD, 260)
                .rank(40)
                .build();
    }
}
