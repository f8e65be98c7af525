package org.whydoku.home;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/** What release 1.0.0 bundled, against which its users chose ids and techniques. The list never changes. */
public final class FirstRelease {
    private static final String ON = " on";

    /** Each is a kind and an id, and then "on" for a technique of the default profile. */
    private static final List<String> LINES = read();

    private FirstRelease() {}

    /** Takes "plugin" or the kind of an extension. Users were free to install any other id. */
    public static boolean had(String kind, String id) {
        return LINES.contains(kind + " " + id) || LINES.contains(kind + " " + id + ON);
    }

    static List<String> defaultTechniques() {
        return LINES.stream()
                .filter(line -> line.endsWith(ON))
                .map(line -> line.split(" ", -1)[1])
                .toList();
    }

    private static List<String> read() {
        try (InputStream in = Objects.requireNonNull(FirstRelease.class.getResourceAsStream("first-release.txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
