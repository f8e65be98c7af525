package org.whydoku.engine.catalogue;

import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;

/** Describes a technique without its code, since most solves end before most techniques are tried. */
public final class DeferredStrategy implements Strategy {
    private final Technique technique;
    private final Listing loaded;

    /** {@code loaded} offers the strategy itself. */
    public DeferredStrategy(Technique technique, Listing loaded) {
        this.technique = technique;
        this.loaded = loaded;
    }

    @Override
    public Technique technique() {
        return technique;
    }

    @Override
    public void find(Board board, Findings findings) {
        throw new UnsupportedOperationException(
                "this only describes " + technique + "; its offer's factory makes the strategy");
    }

    /** Loads the plugin's own shared instance. */
    public Strategy strategy() {
        return (Strategy) loaded.offer().instance();
    }
}
