package org.whydoku.engine.catalogue;

/** An extension in a {@link Catalogue}, whose code need not be loaded until it is asked for. */
public interface Listing {
    /** Returns whether the extension implements this extension point. It loads nothing. */
    boolean serves(Class<?> extensionPoint);

    /** Returns the extension, and the same one each time. */
    Offer<?> offer();
}
