package org.whydoku.api.constraint;

import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A drawn rule as its setter gave it: a kind, cells and parameters. Nothing in it has been checked. Immutable. */
public final class Clue {
    private final String kind;
    private final int[] cells;
    private final Map<String, String> parameters;

    private Clue(String kind, int[] cells, Map<String, String> parameters) {
        this.kind = kind;
        this.cells = cells;
        this.parameters = parameters;
    }

    /** Returns a clue of the {@link ConstraintKind} with this id, whose cells lie as its {@link Placement} says. */
    public static Clue of(String kind, int... cells) {
        return new Clue(kind, cells.clone(), Map.of());
    }

    /** Returns a copy with a parameter set. Blank text takes the parameter away. */
    public Clue with(String name, String value) {
        Map<String, String> more = new TreeMap<>(parameters);
        if (value.isBlank()) {
            more.remove(name);
        } else {
            more.put(name, value.strip());
        }
        return new Clue(kind, cells, Collections.unmodifiableMap(more));
    }

    /** Returns a copy with a number as a parameter. */
    public Clue with(String name, int value) {
        return with(name, Integer.toString(value));
    }

    /** Returns the id of its kind. */
    public String kind() {
        return kind;
    }

    /** Returns a copy of the cells. */
    public int[] cells() {
        return cells.clone();
    }

    /** Returns the parameters, by name. */
    public Map<String, String> parameters() {
        return parameters;
    }

    /** Returns whether it has the parameter. */
    public boolean has(String name) {
        return parameters.containsKey(name);
    }

    /** Returns a parameter, or "" if it is left out. */
    public String text(String name) {
        return parameters.getOrDefault(name, "");
    }

    /**
     * Returns a parameter that is a whole number.
     *
     * @throws IllegalArgumentException with a message for the user, if it is left out, or is not a number up to 999,999
     */
    public int number(String name) {
        String text = text(name);
        boolean wellFormed = !text.isEmpty() && text.length() <= 6;
        for (int index = 0; index < text.length(); index++) {
            wellFormed &= text.charAt(index) >= '0' && text.charAt(index) <= '9';
        }
        if (!wellFormed) {
            throw new IllegalArgumentException("needs a whole number as its " + name + ", not '" + text + "'");
        }
        return Integer.parseInt(text);
    }

    /** Returns a parameter as {@link #number(String)} does, or {@code absent} if it is left out. */
    public int number(String name, int absent) {
        return has(name) ? number(name) : absent;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Clue that
                && kind.equals(that.kind)
                && Arrays.equals(cells, that.cells)
                && parameters.equals(that.parameters);
    }

    @Override
    public int hashCode() {
        return (kind.hashCode() * 31 + Arrays.hashCode(cells)) * 31 + parameters.hashCode();
    }

    @Override
    public String toString() {
        return kind + Arrays.toString(cells) + (parameters.isEmpty() ? "" : parameters);
    }
}
