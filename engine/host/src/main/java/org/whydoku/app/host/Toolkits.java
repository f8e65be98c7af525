package org.whydoku.app.host;

import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;

/**
 * Lets bundled plugins that carry the very same toolkit use one copy of it. Java then compiles it once, and bundled techniques
 * share its indexes of a board. An installed plugin keeps its own, so that it cannot spoil the toolkit's shared tables.
 */
final class Toolkits implements AutoCloseable {
    private static final String PACKAGE = "org.whydoku.toolkit.";
    private static final String FOLDER = PACKAGE.replace('.', '/');

    private final Map<Long, IsolatedClassLoader> byContent = new HashMap<>();

    static boolean holds(String className) {
        return className.startsWith(PACKAGE);
    }

    /** Returns the loader for a bundled jar's toolkit. {@code copy} opens the jar again, if it is the first of its kind. */
    synchronized ClassLoader lend(JarFile jar, Supplier<IsolatedClassLoader> copy) {
        return byContent.computeIfAbsent(fingerprint(jar), unused -> copy.get());
    }

    @Override
    public synchronized void close() {
        for (IsolatedClassLoader loader : byContent.values()) {
            try {
                loader.close();
            } catch (IOException e) {
                // It is out of use all the same.
            }
        }
    }

    private static long fingerprint(JarFile jar) {
        long sum = 0;
        for (ZipEntry entry : Collections.list(jar.entries())) {
            if (entry.getName().startsWith(FOLDER) && !entry.isDirectory()) {
                sum += (entry.getCrc() + 1) * (2L * entry.getName().hashCode() + 1);
            }
        }
        return sum;
    }
}
