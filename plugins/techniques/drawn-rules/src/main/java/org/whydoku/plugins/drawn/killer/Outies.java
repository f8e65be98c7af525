package org.whydoku.plugins.drawn.killer;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.rules.Totals;

/** The cells by which the cages that cover some houses stick out. */
@Extension
public final class Outies extends TotalStrategy {
    public Outies() {
        super(Technique.builder("outies", Level.MEDIUM, 50).rank(33), Totals.Origin.OUTIES);
    }
}
