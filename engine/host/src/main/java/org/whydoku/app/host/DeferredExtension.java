package org.whydoku.app.host;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.whydoku.engine.catalogue.DeferredStrategy;
import org.whydoku.engine.catalogue.Listing;
import org.whydoku.engine.catalogue.Offer;

/** An extension that the {@link PluginIndex} knows, and whose class is loaded when it is first used. */
final class DeferredExtension implements Listing, Supplier<Object> {

    private final PluginCode jar;
    private final ExtensionEntry entry;
    private @Nullable Offer<?> offer;

    private DeferredExtension(PluginCode jar, ExtensionEntry entry) {

        this.jar = jar;
        this.entry = entry;
    }

    /** A strategy is listed by its technique, so that ordering the techniques loads none of them. */
    static Listing of(PluginCode jar, ExtensionEntry entry) {
        DeferredExtension extension = new DeferredExtension(jar, entry);
        return entry.technique() == null
                ? extension
                : new Listing.Loaded(
                        new Offer<Object>(jar.origin(), new DeferredStrategy(entry.technique(), extension), extension));
    }

    @Override
    public boolean serves(Class<?> extensionPoint) {
        for (ExtensionId id : entry.ids()) {
            if (extensionPoint.isAssignableFrom(id.extensionPoint())) {
                return true;
            }
        }
        return false;
    }

    @Override
    public synchronized Offer<?> offer() {
        if (offer == null) {
            offer = new Offer<Object>(jar.origin(), get(), this);
        }
        return offer;
    }

    @Override
    public Object get() {
        try {
            return jar.factory(entry.className()).get();
        } catch (BadPluginException | ClassNotFoundException e) {
            throw new IllegalStateException(
                    "the plugin '" + jar.origin().id() + "' changed while Whydoku was running", e);
        }
    }
}
