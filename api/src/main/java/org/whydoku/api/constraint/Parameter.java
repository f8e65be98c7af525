package org.whydoku.api.constraint;

import java.util.List;

/** Something that a {@link Clue} says beside its cells, such as a cage's total. Immutable. */
public final class Parameter {
    private final String name;
    private final Text label;
    private final boolean required;
    private final String example;
    private final List<String> choices;

    private Parameter(String name, Text label, boolean required, String example, List<String> choices) {
        this.name = name;
        this.label = label;
        this.required = required;
        this.example = example;
        this.choices = choices;
    }

    /** Returns a parameter that every clue has. The editor and the test kit start from the example. */
    public static Parameter required(String name, Text label, String example) {
        return new Parameter(name, label, true, example, List.of());
    }

    /** Returns a parameter that a clue may leave out. */
    public static Parameter optional(String name, Text label) {
        return new Parameter(name, label, false, "", List.of());
    }

    /** Returns a parameter with a few fixed values. The first is meant if a clue leaves it out. */
    public static Parameter choice(String name, Text label, String... choices) {
        return new Parameter(name, label, false, choices[0], List.of(choices));
    }

    /** Returns its key in {@link Clue#parameters}. */
    public String name() {
        return name;
    }

    /** Returns what the editor calls it. */
    public Text label() {
        return label;
    }

    /** Returns whether every clue has it. */
    public boolean isRequired() {
        return required;
    }

    /** Returns a typical value, or "" if it is typically left out. */
    public String example() {
        return example;
    }

    /** Returns the values that it may have; none if it is free. */
    public List<String> choices() {
        return choices;
    }
}
