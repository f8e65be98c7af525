package org.whydoku.engine.catalogue;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Every loaded extension. Immutable, so that all threads can share it. */
public final class Catalogue {
    private final List<Offer<?>> offers;

    public Catalogue(List<? extends Offer<?>> offers) {
        this.offers = List.copyOf(offers);
    }

    /** Makes a catalogue of extensions on the class path, as one trusted plugin. */
    public static Catalogue of(String pluginId, List<? extends Supplier<?>> factories) {
        Origin origin = new Origin(pluginId, "0.0.0", true);
        List<Offer<?>> offers = new ArrayList<>();
        for (Supplier<?> factory : factories) {
            offers.add(new Offer<Object>(origin, factory.get(), factory));
        }
        return new Catalogue(offers);
    }

    /** Returns the extensions of one extension point, in the order of loading. */
    @SuppressWarnings("unchecked") // The factory makes what the instance is.
    public <T> List<Offer<T>> offers(Class<T> extensionPoint) {
        List<Offer<T>> found = new ArrayList<>();
        for (Offer<?> offer : offers) {
            if (extensionPoint.isInstance(offer.instance())) {
                found.add((Offer<T>) offer);
            }
        }
        return found;
    }
}
