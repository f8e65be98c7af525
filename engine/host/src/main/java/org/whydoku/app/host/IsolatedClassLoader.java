package org.whydoku.app.host;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import org.jspecify.annotations.Nullable;
import org.pf4j.PluginClassLoader;
import org.pf4j.PluginDescriptor;
import org.pf4j.PluginManager;

/** Shows a plugin its own jar, the JDK and the API, and nothing else of the host. It is no sandbox. */
final class IsolatedClassLoader extends PluginClassLoader {
    private static final ClassLoader HOST_VIEW = new HostView();

    /** Says which loader has a jar's toolkit. */
    interface ToolkitSource {
        ClassLoader of(JarFile jar);
    }

    private final JarFile jar;
    private @Nullable ToolkitSource toolkitSource;
    private @Nullable ClassLoader toolkit;

    IsolatedClassLoader(
            PluginManager manager, PluginDescriptor descriptor, Path file, @Nullable ToolkitSource toolkitSource) {
        super(manager, descriptor, HOST_VIEW);
        this.toolkitSource = toolkitSource;
        try {
            jar = new JarFile(file.toFile(), false);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        addFile(file.toFile());
    }

    @Override
    public Class<?> loadClass(String className) throws ClassNotFoundException {
        ClassLoader lender = Toolkits.holds(className) ? toolkit() : null;
        return lender == null ? super.loadClass(className) : lender.loadClass(className);
    }

    /** A copy of the API inside the jar must lose, or the plugin's classes would not implement the host's interfaces. */
    @Override
    protected boolean shouldDelegateToParent(String className) {
        return isShared(className);
    }

    /** Reads from the jar as it was opened, so that a running plugin keeps its words when its file is replaced. */
    @Override
    public @Nullable InputStream getResourceAsStream(String name) {
        ZipEntry entry = jar.getEntry(name);
        try {
            return entry == null ? null : jar.getInputStream(entry);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        try (jar) {
            super.close();
        }
    }

    private synchronized @Nullable ClassLoader toolkit() {
        if (toolkitSource != null) {
            toolkit = toolkitSource.of(jar);
            toolkitSource = null;
        }
        return toolkit;
    }

    private static boolean isShared(String className) {
        return className.startsWith("org.whydoku.api.") || className.startsWith("org.pf4j.");
    }

    private static final class HostView extends ClassLoader {
        static {
            registerAsParallelCapable();
        }

        HostView() {
            super(ClassLoader.getPlatformClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            // PF4J's Plugin class has a field of an SLF4J type.
            if (isShared(name) || name.startsWith("org.slf4j.")) {
                return IsolatedClassLoader.class.getClassLoader().loadClass(name);
            }
            return super.loadClass(name, resolve);
        }
    }
}
