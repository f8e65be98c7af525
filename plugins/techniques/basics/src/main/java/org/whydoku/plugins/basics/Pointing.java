package org.whydoku.plugins.basics;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;

/** An intersection that starts from a box, a region or a house of a variant. */
@Extension
public final class Pointing extends Intersection {
    public Pointing() {
        super(/* fromLines= */ false);
    }

    @Override
    public Technique technique() {
        return Technique.builder("pointing", Level.MEDIUM, 50).rank(10).build();
    }
}
