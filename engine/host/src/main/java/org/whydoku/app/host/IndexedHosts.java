package org.whydoku.app.host;

import java.nio.file.Path;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The commands' quick way to a {@link Host}. It is no part of the library, since the shared instances of its strategies
 * only describe them.
 */
public final class IndexedHosts {
    private IndexedHosts() {}

    /**
     * Loads two folders, and keeps an index of the bundled jars in a file, if one is named. With that, later loads open
     * such a jar only when it is used, so the jars must stay as they are for as long as the host lives.
     */
    public static Host load(
            Path bundledFolder,
            Path installedFolder,
            Set<String> disabled,
            Consumer<String> warnings,
            @Nullable Path indexFile) {
        return Host.load(bundledFolder, installedFolder, disabled, warnings, indexFile);
    }
}
