package org.whydoku.plugins.drawn.lines;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;

/** The extremes of the other cells bound each cell of a total. */
@Extension
public final class SumBounds extends BalanceStrategy {
    public SumBounds() {
        super(Technique.builder("sum-bounds", Level.EASY, 10).rank(58), "cage", "sum", "little-killer");
    }
}
