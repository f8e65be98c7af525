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

    /** Returns an option that is {@code true} or {@code false}, as {@link #oneOf} does. */
    public static boolean flag(Map<String, String> options, String name, boolean usual) {
        return Boolean.parseBoolean(oneOf(options, name, Boolean.toString(usual), Boolean.toString(!usual)));
    }

    /**
     * Returns an option's whole number, or the usual one if it is not set.
     *
     * @throws IllegalArgumentException with a message for the user, if it is not in the range
     */
    public static int number(Map<String, String> options, String name, int usual, int least, int most) {
        String value = options.getOrDefault(name, Integer.toString(usual));
        int number = value.matches("[0-9]{1,9}") ? Integer.parseInt(value) : Integer.MIN_VALUE;
        if (number < least || number > most) {
            throw new IllegalArgumentException(
                    "the option " + name + " must be from " + least + " to " + most + ", not '" + value + "'");
        }
        return number;
    }
}
