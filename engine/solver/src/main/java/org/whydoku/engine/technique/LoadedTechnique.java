package org.whydoku.engine.technique;

import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.engine.catalogue.DeferredStrategy;
import org.whydoku.engine.catalogue.Offer;
import org.whydoku.engine.trace.Source;

/** A technique, with the plugin's strategy that finds its steps. */
public record LoadedTechnique(Technique technique, Offer<Strategy> offer, Source source) {

    static LoadedTechnique of(Offer<Strategy> offer) {
        Technique technique = offer.instance().technique();
        Source source = new Source(
                technique.id(), offer.origin().id(), offer.origin().version(), technique.level(), technique.weight());
        return new LoadedTechnique(technique, offer, source);
    }

    /** Returns the strategy's class, beside which lie its words and examples. */
    public Class<?> type() {
        Strategy strategy = offer.instance();
        return (strategy instanceof DeferredStrategy deferred ? deferred.strategy() : strategy).getClass();
    }

    public String id() {
        return technique.id();
    }
}
