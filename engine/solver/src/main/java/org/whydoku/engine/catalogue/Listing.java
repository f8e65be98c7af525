package org.whydoku.engine.catalogue;

import java.util.List;

/** An extension in a {@link Catalogue}, whose code need not be loaded until it is asked for. */
public interface Listing {
    /** An extension that is loaded already. */
    record Loaded(Offer<?> offer) implements Listing {
        @Override
        public boolean serves(Class<?> extensionPoint) {
            return extensionPoint.isInstance(offer.instance());
        }
    }

    /** Makes a catalogue of extensions that may not be loaded yet. */
    static Catalogue catalogueOf(List<Listing> listings) {
        return new Catalogue(listings.toArray(new Listing[0]));
    }

    /** Returns whether the extension implements this extension point. It loads nothing. */
    boolean serves(Class<?> extensionPoint);

    /** Returns the extension, and the same one each time. */
    Offer<?> offer();
}
