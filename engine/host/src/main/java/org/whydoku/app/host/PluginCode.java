package org.whydoku.app.host;

import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.pf4j.ExtensionFactory;
import org.pf4j.PluginDescriptor;
import org.pf4j.PluginManager;
import org.pf4j.PluginState;
import org.whydoku.engine.catalogue.Origin;

/** The code of one plugin. The jar is opened when a class of it is first wanted. */
final class PluginCode {
    private final Path file;
    private final PluginDescriptor descriptor;
    private final Toolkits toolkits;
    private final boolean bundled;
    private @Nullable PluginManager manager;

    PluginCode(Path file, PluginDescriptor descriptor, Toolkits toolkits, boolean bundled) {
        this.toolkits = toolkits;
        this.bundled = bundled;
        this.file = file;
        this.descriptor = descriptor;
    }

    Origin origin() {
        return new Origin(descriptor.getPluginId(), descriptor.getVersion(), bundled);
    }

    /** Returns the names of the classes marked as extensions, sorted. */
    Set<String> extensionClasses() throws BadPluginException {
        Set<String> names = started().getExtensionClassNames(descriptor.getPluginId());
        return new TreeSet<>(names == null ? Set.of() : names);
    }

    /** Returns what makes instances of one of its classes. */
    Supplier<Object> factory(String className) throws BadPluginException, ClassNotFoundException {
        PluginManager started = started();
        return new Factory(
                started.getExtensionFactory(),
                started.getPluginClassLoader(descriptor.getPluginId()).loadClass(className));
    }

    void close() {
        try {
            if (manager != null) {
                manager.unloadPlugins();
            }
        } catch (RuntimeException | LinkageError e) {
            // A plugin that fails to stop is out of use all the same.
        }
    }

    private synchronized PluginManager started() throws BadPluginException {
        if (manager != null) {
            return manager;
        }
        String id = descriptor.getPluginId();
        manager = new OneJarManager(file, descriptor, toolkits, bundled);
        manager.loadPlugin(file);
        // PF4J only logs why it cannot make this class.
        if (manager.getPlugin(id).getPlugin() == null) {
            throw new BadPluginException(
                    "its Plugin-Class " + descriptor.getPluginClass() + " is missing, or cannot be made",
                    "drop Plugin-Class from its manifest; a plugin needs none");
        }
        if (manager.startPlugin(id) != PluginState.STARTED) {
            throw BadPluginException.of("starting it", manager.getPlugin(id).getFailedException());
        }
        return manager;
    }

    private record Factory(ExtensionFactory extensions, Class<?> type) implements Supplier<Object> {
        @Override
        public Object get() {
            return extensions.create(type);
        }
    }
}
