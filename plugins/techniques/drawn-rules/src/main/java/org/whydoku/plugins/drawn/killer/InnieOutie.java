package org.whydoku.plugins.drawn.killer;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.rules.Totals;

/** Cells inside and cells outside some houses, whose totals differ by a known amount. */
@Extension
public final class InnieOutie extends TotalStrategy {
    public InnieOutie() {
        super(Technique.builder("innie-outie", Level.HARD, 70).rank(2), Totals.Origin.DIFFERENCE);
    }
}
