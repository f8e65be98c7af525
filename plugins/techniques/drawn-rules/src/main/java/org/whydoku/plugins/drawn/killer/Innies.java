package org.whydoku.plugins.drawn.killer;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.rules.Totals;

/** The cells that the cages inside some houses leave over. */
@Extension
public final class Innies extends TotalStrategy {
    public Innies() {
        super(Technique.builder("innies", Level.MEDIUM, 40).rank(32), Totals.Origin.INNIES);
    }
}
