package org.whydoku.app.host;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.pf4j.ExtensionFactory;
import org.pf4j.PluginDescriptor;
import org.pf4j.PluginManager;
import org.pf4j.PluginState;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.engine.catalogue.Offer;
import org.whydoku.engine.catalogue.Origin;
import org.whydoku.engine.guard.Guard;
import org.whydoku.engine.guard.Watch;

/** A plugin whose code is running, with one instance of each of its extensions. */
final class LoadedPlugin {
    private final Origin origin;
    private final PluginManager manager;
    private final Consumer<String> warnings;
    private final List<Offer<?>> offers = new ArrayList<>();
    private final List<Offer<?>> unguarded = new ArrayList<>();
    private final List<List<ExtensionId>> idsOfOffers = new ArrayList<>();

    private LoadedPlugin(Path file, PluginDescriptor descriptor, boolean trusted, Consumer<String> warnings) {
        origin = new Origin(descriptor.getPluginId(), descriptor.getVersion(), trusted);
        manager = new OneJarManager(file, descriptor);
        this.warnings = warnings;
    }

    static LoadedPlugin load(Path file, PluginDescriptor descriptor, boolean trusted, Consumer<String> warnings)
            throws BadPluginException {
        LoadedPlugin plugin = new LoadedPlugin(file, descriptor, trusted, warnings);
        if (trusted) {
            plugin.start(file);
        } else {
            plugin.startWatched(file);
        }
        return plugin;
    }

    List<Offer<?>> offers() {
        return offers;
    }

    List<Offer<?>> unguardedOffers() {
        return unguarded;
    }

    List<ExtensionId> ids() {
        List<ExtensionId> ids = new ArrayList<>();
        for (List<ExtensionId> own : idsOfOffers) {
            ids.addAll(own);
        }
        return ids;
    }

    /** Stops offering the extension with this id, if the plugin has it, and returns all the ids that it went by. */
    List<ExtensionId> withdraw(ExtensionId id) {
        for (int index = 0; index < offers.size(); index++) {
            if (idsOfOffers.get(index).contains(id)) {
                offers.remove(index);
                unguarded.remove(index);
                return idsOfOffers.remove(index);
            }
        }
        return List.of();
    }

    /** Closes the jar. */
    void unload() {
        try {
            manager.unloadPlugins();
        } catch (RuntimeException | LinkageError e) {
            // A plugin that fails to stop is out of use all the same.
        }
    }

    private void startWatched(Path file) throws BadPluginException {
        try {
            Watch.run(Watch.patience(), () -> {
                start(file);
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

    private void start(Path file) throws BadPluginException {
        String part = "starting it";
        try {
            manager.loadPlugin(file);
            // PF4J only logs why it cannot make this class.
            if (manager.getPlugin(origin.id()).getPlugin() == null) {
                throw new BadPluginException(
                        "its Plugin-Class "
                                + manager.getPlugin(origin.id()).getDescriptor().getPluginClass()
                                + " is missing, or cannot be made",
                        "drop Plugin-Class from its manifest; a plugin needs none");
            }
            if (manager.startPlugin(origin.id()) != PluginState.STARTED) {
                throw BadPluginException.of(part, manager.getPlugin(origin.id()).getFailedException());
            }
            Set<String> classNames = manager.getExtensionClassNames(origin.id());
            // PF4J gives them in hash order.
            for (String className : new TreeSet<>(classNames == null ? Set.of() : classNames)) {
                part = className;
                add(manager.getPluginClassLoader(origin.id()).loadClass(className));
            }
            if (offers.isEmpty()) {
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

    private void add(Class<?> type) throws BadPluginException, ReflectiveOperationException {
        Factory factory = new Factory(manager.getExtensionFactory(), type);
        Object instance = factory.get();
        List<ExtensionId> own = ExtensionId.of(instance);
        Offer<Object> offer = new Offer<>(origin, instance, factory);
        unguarded.add(offer);
        if (!origin.trusted() && Guard.covers(instance)) {
            if (instance instanceof Strategy) {
                throw new BadPluginException(
                        type.getName() + " is both a strategy and something else", "give each a class of its own");
            }
            offer = Guard.around(offer, own.get(0).toString(), warnings::accept);
        }
        idsOfOffers.add(own);
        offers.add(offer);
    }

    private record Factory(ExtensionFactory extensions, Class<?> type) implements Supplier<Object> {
        @Override
        public Object get() {
            return extensions.create(type);
        }
    }
}
