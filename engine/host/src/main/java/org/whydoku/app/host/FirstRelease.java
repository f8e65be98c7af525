package org.whydoku.app.host;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Set;

/**
 * The ids that release 1.0.0 bundled. Its users were free to install plugins with any other, so a bundled plugin or
 * extension that came later gives way to theirs. The list never changes.
 */
final class FirstRelease {
    private static final Set<String> IDS = read();

    private FirstRelease() {}

    static boolean had(ExtensionId extension) {
        return IDS.contains(extension.kind() + " " + extension.id());
    }

    static boolean hadPlugin(String id) {
        return IDS.contains("plugin " + id);
    }

    private static Set<String> read() {
        try (InputStream in = Objects.requireNonNull(FirstRelease.class.getResourceAsStream("first-release.txt"))) {
            return Set.copyOf(new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList());
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
