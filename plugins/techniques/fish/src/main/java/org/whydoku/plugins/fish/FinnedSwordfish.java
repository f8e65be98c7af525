package org.whydoku.plugins.fish;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;

/** A swordfish with fins, which its targets must see. */
@Extension
public final class FinnedSwordfish extends LineFish {
    public FinnedSwordfish() {
        super(3, Kind.FINNED);
    }

    @Override
    public Technique technique() {
        return Technique.builder("finned-swordfish", Level.VERY_HARD, 200)
                .rank(10)
                .build();
    }
}
