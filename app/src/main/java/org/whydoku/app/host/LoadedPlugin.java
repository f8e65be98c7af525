package org.whydoku.app.host;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.pf4j.ExtensionFactory;
import org.pf4j.PluginDescriptor;
import org.pf4j.PluginManager;
import org.pf4j.PluginState;
import org.whydoku.engine.catalogue.Offer;
import org.whydoku.engine.catalogue.Origin;

/** A plugin whose code is running, with one instance of each of its extensions. */
final class LoadedPlugin {
    private static final int PATIENCE_SECONDS = 10;

    private final Origin origin;
    private final PluginManager manager;
    private final List<Offer<?>> offers = new ArrayList<>();
    private final List<ExtensionId> ids = new ArrayList<>();

    private LoadedPlugin(Path file, PluginDescriptor descriptor, boolean trusted) {
        origin = new Origin(descriptor.getPluginId(), descriptor.getVersion(), trusted);
        manager = new OneJarManager(file, descriptor);
    }

    static LoadedPlugin load(Path file, PluginDescriptor descriptor, boolean trusted) throws BadPluginException {
        LoadedPlugin plugin = new LoadedPlugin(file, descriptor, trusted);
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

    List<ExtensionId> ids() {
        return ids;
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
        FutureTask<Boolean> task = new FutureTask<>(() -> {
            start(file);
            return true;
        });
        Thread thread = new Thread(task, "load " + origin.id());
        thread.setDaemon(true);
        thread.start();
        try {
            task.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof BadPluginException bad ? bad : BadPluginException.of("loading", e);
        } catch (TimeoutException e) {
            task.cancel(true);
            throw new BadPluginException(
                    "it did not finish loading in " + PATIENCE_SECONDS + " s, and its thread was abandoned",
                    BadPluginException.ASK_AUTHOR);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BadPluginException("loading was interrupted", "try again");
        }
    }

    private void start(Path file) throws BadPluginException {
        String part = "starting it";
        try {
            manager.loadPlugin(file);
            if (manager.startPlugin(origin.id()) != PluginState.STARTED) {
                throw BadPluginException.of(part, manager.getPlugin(origin.id()).getFailedException());
            }
            Set<String> classNames = manager.getExtensionClassNames(origin.id());
            // PF4J gives them in hash order.
            for (String className : new TreeSet<>(classNames == null ? Set.of() : classNames)) {
                part = className;
                add(manager.getPluginClassLoader(origin.id()).loadClass(className));
            }
            if (offers.isEmpty() && !origin.trusted()) {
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

    private void add(Class<?> type) throws BadPluginException {
        Factory factory = new Factory(manager.getExtensionFactory(), type);
        Object instance = factory.get();
        ids.addAll(ExtensionId.of(instance));
        offers.add(new Offer<>(origin, instance, factory));
    }

    private record Factory(ExtensionFactory extensions, Class<?> type) implements Supplier<Object> {
        @Override
        public Object get() {
            return extensions.create(type);
        }
    }
}
