package org.whydoku.plugins.fish;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;

/** An X-Wing with fins, which its targets must see. */
@Extension
public final class FinnedXWing extends LineFish {
    public FinnedXWing() {
        super(2, Kind.FINNED);
    }

    @Override
    public Technique technique() {
        return Technique.builder("finned-x-wing", Level.HARD, 130).rank(180).build();
    }
}
