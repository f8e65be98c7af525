package org.whydoku.plugins.fish;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;

/** A jellyfish with fins, which its targets must see. */
@Extension
public final class FinnedJellyfish extends LineFish {
    public FinnedJellyfish() {
        super(4, Kind.FINNED);
    }

    @Override
    public Technique technique() {
        return Technique.builder("finned-jellyfish", Level.VERY_HARD, 250)
                .rank(30)
                .build();
    }
}
