package org.whydoku.app.host;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.engine.catalogue.Listing;
import org.whydoku.engine.catalogue.Offer;
import org.whydoku.engine.catalogue.Origin;
import org.whydoku.engine.guard.Guard;
import org.whydoku.engine.guard.Watch;

/** A plugin that is in use, with its extensions. */
final class LoadedPlugin {
    private final Origin origin;
    private final PluginCode jar;
    private final List<ExtensionEntry> entries = new ArrayList<>();
    private final List<Listing> listings = new ArrayList<>();
    private final List<Offer<?>> unguarded = new ArrayList<>();

    private LoadedPlugin(PluginCode jar) {
        this.jar = jar;
        origin = jar.origin();
    }

    /** Makes one instance of each extension, so that a jar is loaded whole or not at all. */
    static LoadedPlugin load(PluginCode jar, Consumer<String> warnings) throws BadPluginException {
        LoadedPlugin plugin = new LoadedPlugin(jar);
        if (plugin.origin.trusted()) {
            plugin.start(warnings);
        } else {
            plugin.startWatched(warnings);
        }
        return plugin;
    }

    /** Takes a bundled jar as it was when it last loaded whole, and opens it only when it is used. */
    static LoadedPlugin deferred(PluginCode jar, List<ExtensionEntry> entries) {
        LoadedPlugin plugin = new LoadedPlugin(jar);
        for (ExtensionEntry entry : entries) {
            plugin.entries.add(entry);
            plugin.listings.add(DeferredExtension.of(jar, entry));
        }
        return plugin;
    }

    List<ExtensionEntry> entries() {
        return List.copyOf(entries);
    }

    List<Listing> listings() {
        return listings;
    }

    /** Returns every extension that {@link #load} made. */
    List<Offer<?>> unguardedOffers() {
        return unguarded;
    }

    List<ExtensionId> ids() {
        List<ExtensionId> ids = new ArrayList<>();
        for (ExtensionEntry entry : entries) {
            ids.addAll(entry.ids());
        }
        return ids;
    }

    /** Stops offering the extension with this id, if the plugin has it, and returns all the ids that it went by. */
    List<ExtensionId> withdraw(ExtensionId id) {
        for (int index = 0; index < entries.size(); index++) {
            if (entries.get(index).ids().contains(id)) {
                listings.remove(index);
                return entries.remove(index).ids();
            }
        }
        return List.of();
    }

    /** Closes the jar. */
    void unload() {
        jar.close();
    }

    private void startWatched(Consumer<String> warnings) throws BadPluginException {
        try {
            Watch.run(Watch.patience(), () -> {
                start(warnings);
                return null;
            });
        } catch (BadPluginException e) {
            throw e;
        } catch (Watch.AbandonedException e) {
            throw new BadPluginException("while loading, it " + e.getMessage(), BadPluginException.ASK_AUTHOR);
        } catch (Throwable e) {
            throw BadPluginException.of("loading it", e);
        }
    }

    private void start(Consumer<String> warnings) throws BadPluginException {
        String part = "starting it";
        try {
            for (String className : jar.extensionClasses()) {
                part = className;
                add(jar.factory(className), warnings);
            }
            if (entries.isEmpty()) {
                throw Descriptors.noExtensions();
            }
        } catch (BadPluginException e) {
            unload();
            throw e;
        } catch (Exception | LinkageError | StackOverflowError | AssertionError e) {
            unload();
            throw BadPluginException.of(part, e);
        }
    }

    private void add(Supplier<Object> factory, Consumer<String> warnings)
            throws BadPluginException, ReflectiveOperationException {
        Object instance = factory.get();
        ExtensionEntry entry = ExtensionEntry.of(instance);
        Offer<Object> offer = new Offer<>(origin, instance, factory);
        unguarded.add(offer);
        if (!origin.trusted() && Guard.covers(instance)) {
            if (instance instanceof Strategy) {
                throw new BadPluginException(
                        entry.className() + " is both a strategy and something else", "give each a class of its own");
            }
            offer = Guard.around(offer, entry.ids().get(0).toString(), warnings::accept);
        }
        entries.add(entry);
        listings.add(new Listing.Loaded(offer));
    }
}
