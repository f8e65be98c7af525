package org.whydoku.plugins.fish;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;

/** A finned swordfish in which the fins stand in for a missing place. */
@Extension
public final class SashimiSwordfish extends LineFish {
    public SashimiSwordfish() {
        super(3, Kind.SASHIMI);
    }

    @Override
    public Technique technique() {
        return Technique.builder("sashimi-swordfish", Level.VERY_HARD, 240)
                .rank(20)
                .build();
    }
}
