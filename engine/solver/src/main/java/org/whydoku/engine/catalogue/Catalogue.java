package org.whydoku.engine.catalogue;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Every loaded extension. Immutable, so that all threads can share it. */
public final class Catalogue {
    private final List<Listing> listings;
    private final LoadedKinds kinds = new LoadedKinds(this);

    public Catalogue(List<? extends Offer<?>> offers) {
        this(listed(offers));
    }

    Catalogue(Listing[] listings) {
        this.listings = List.of(listings);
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

    /** Returns the extensions of one extension point, in the order of loading. Each is loaded when the list is read. */
    public <T> List<Offer<T>> offers(Class<T> extensionPoint) {
        List<Listing> found = new ArrayList<>();
        for (Listing listing : listings) {
            if (listing.serves(extensionPoint)) {
                found.add(listing);
            }
        }
        return new AbstractList<>() {
            @Override
            @SuppressWarnings("unchecked") // The factory makes what the instance is.
            public Offer<T> get(int index) {
                return (Offer<T>) found.get(index).offer();
            }

            @Override
            public int size() {
                return found.size();
            }
        };
    }

    /** Returns the kinds of constraint. */
    public LoadedKinds kinds() {
        return kinds;
    }

    private static Listing[] listed(List<? extends Offer<?>> offers) {
        Listing[] listed = new Listing[offers.size()];
        for (int index = 0; index < listed.length; index++) {
            listed[index] = new Listing.Loaded(offers.get(index));
        }
        return listed;
    }
}
