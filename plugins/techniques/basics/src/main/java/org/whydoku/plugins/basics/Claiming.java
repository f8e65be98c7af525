package org.whydoku.plugins.basics;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;

/** An intersection that starts from a row or a column. */
@Extension
public final class Claiming extends Intersection {
    public Claiming() {
        super(/* fromLines= */ true);
    }

    @Override
    public Technique technique() {
        return Technique.builder("claiming", Level.MEDIUM, 50).rank(20).build();
    }
}
