package org.whydoku.plugins.fish;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;

/** Three lines whose places for a digit lie in three crossing lines. */
@Extension
public final class Swordfish extends LineFish {
    public Swordfish() {
        super(3, Kind.PLAIN);
    }

    @Override
    public Technique technique() {
        return Technique.builder("swordfish", Level.HARD, 150).rank(40).build();
    }
}
