package org.whydoku.toolkit.export;

import java.util.List;
import java.util.Map;

/** Reads the options that an exporter is handed. */
public final class Choices {
    private Choices() {}

    /**
     * Returns an option's value, or the first allowed one if it is not set.
     *
     * @throws IllegalArgumentException with a message for the user, if the value is not allowed
     */
    public static String oneOf(Map<String, String> options, String name, String... allowed) {
        String value = options.getOrDefault(name, allowed[0]);
        if (!List.of(allowed).contains(value)) {
            throw new IllegalArgumentException(
                    "the option " + name + " must be one of " + String.join(", ", allowed) + ", not '" + value + "'");
        }
        return value;
    }
}
