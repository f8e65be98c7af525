package org.whydoku.app.host;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.pf4j.AbstractPluginManager;
import org.pf4j.DefaultExtensionFactory;
import org.pf4j.DefaultPluginFactory;
import org.pf4j.DefaultVersionManager;
import org.pf4j.ExtensionFactory;
import org.pf4j.ExtensionFinder;
import org.pf4j.IndexedExtensionFinder;
import org.pf4j.PluginDescriptor;
import org.pf4j.PluginDescriptorFinder;
import org.pf4j.PluginFactory;
import org.pf4j.PluginLoader;
import org.pf4j.PluginRepository;
import org.pf4j.PluginStatusProvider;
import org.pf4j.PluginWrapper;
import org.pf4j.VersionManager;

/** A PF4J manager for a single jar. In a shared one, a bad jar can stop all the others. */
final class OneJarManager extends AbstractPluginManager {
    private final PluginDescriptor descriptor;
    private final Toolkits toolkits;
    private final boolean bundled;

    /** Takes a descriptor that {@link Descriptors} has passed. */
    OneJarManager(Path file, PluginDescriptor descriptor, Toolkits toolkits, boolean bundled) {
        super(file);
        this.toolkits = toolkits;
        this.bundled = bundled;
        this.descriptor = descriptor;
    }

    @Override
    protected boolean isPluginValid(PluginWrapper plugin) {
        return true;
    }

    @Override
    protected PluginDescriptorFinder createPluginDescriptorFinder() {
        return new PluginDescriptorFinder() {
            @Override
            public boolean isApplicable(Path file) {
                return true;
            }

            @Override
            public PluginDescriptor find(Path file) {
                return descriptor;
            }
        };
    }

    @Override
    protected PluginLoader createPluginLoader() {
        return new PluginLoader() {
            @Override
            public boolean isApplicable(Path file) {
                return true;
            }

            @Override
            public ClassLoader loadPlugin(Path file, PluginDescriptor found) {
                Supplier<IsolatedClassLoader> copy =
                        () -> new IsolatedClassLoader(OneJarManager.this, found, file, null);
                return new IsolatedClassLoader(
                        OneJarManager.this, found, file, bundled ? jar -> toolkits.lend(jar, copy) : null);
            }
        };
    }

    @Override
    protected ExtensionFinder createExtensionFinder() {
        return new IndexedExtensionFinder(this) {
            /** The host has no extensions, and looking for them would open every library. */
            @Override
            public Map<String, Set<String>> readClasspathStorages() {
                return new HashMap<>();
            }
        };
    }

    /** The settings say what is disabled, and such a jar never gets a manager. */
    @Override
    protected PluginStatusProvider createPluginStatusProvider() {
        return new PluginStatusProvider() {
            @Override
            public boolean isPluginDisabled(String id) {
                return false;
            }

            @Override
            public void disablePlugin(String id) {}

            @Override
            public void enablePlugin(String id) {}
        };
    }

    /** The jar is loaded by its path, so no folder is searched. PF4J's own repository would slow the start. */
    @Override
    protected PluginRepository createPluginRepository() {
        return new PluginRepository() {
            @Override
            public List<Path> getPluginPaths() {
                return List.of();
            }

            @Override
            public boolean deletePluginPath(Path file) {
                return false;
            }
        };
    }

    @Override
    protected PluginFactory createPluginFactory() {
        return new DefaultPluginFactory();
    }

    @Override
    protected ExtensionFactory createExtensionFactory() {
        return new DefaultExtensionFactory();
    }

    @Override
    protected VersionManager createVersionManager() {
        return new DefaultVersionManager();
    }
}
