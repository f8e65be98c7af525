package org.whydoku.plugins.drawn.lines;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;

/** The shaft of an arrow bounds its circle, and the circle its shaft. */
@Extension
public final class ArrowBounds extends BalanceStrategy {
    public ArrowBounds() {
        super(Technique.builder("arrow-bounds", Level.EASY, 10).rank(52), "arrow");
    }
}
