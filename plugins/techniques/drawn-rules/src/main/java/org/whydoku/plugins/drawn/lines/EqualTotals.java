package org.whydoku.plugins.drawn.lines;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;

/** Two pieces of a line with one total can only make what both can. */
@Extension
public final class EqualTotals extends BalanceStrategy {
    public EqualTotals() {
        super(Technique.builder("equal-totals", Level.EASY, 14).rank(59), "region-sum", "zipper", "double-arrow");
    }
}
