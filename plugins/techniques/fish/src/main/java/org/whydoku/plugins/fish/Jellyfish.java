package org.whydoku.plugins.fish;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;

/** Four lines whose places for a digit lie in four crossing lines. */
@Extension
public final class Jellyfish extends LineFish {
    public Jellyfish() {
        super(4, Kind.PLAIN);
    }

    @Override
    public Technique technique() {
        return Technique.builder("jellyfish", Level.HARD, 160).rank(50).build();
    }
}
