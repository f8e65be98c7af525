package org.whydoku.api.rating;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** A puzzle's difficulty on one scale. Immutable. */
public final class Rating {
    private final double value;
    private final String text;
    private final Map<String, Object> fields;
    private final Map<String, Integer> uses;

    /**
     * Makes a rating.
     *
     * @param value the figure that filters and histograms go by
     * @param text the rating as it is printed after the puzzle, such as {@code ED=7.2/1.2/1.2}
     * @param fields strings, numbers and booleans for JSON and CSV, in order; the same keys for every puzzle
     * @param uses how many steps each technique took, easiest first
     */
    public Rating(double value, String text, Map<String, Object> fields, Map<String, Integer> uses) {
        this.value = value;
        this.text = text;
        this.fields = Collections.unmodifiableMap(new LinkedHashMap<>(fields));
        this.uses = Collections.unmodifiableMap(new LinkedHashMap<>(uses));
    }

    /** Returns the figure that filters and histograms go by. */
    public double value() {
        return value;
    }

    /** Returns the rating as it is printed after the puzzle. */
    public String text() {
        return text;
    }

    /** Returns the members for JSON and the columns for CSV. */
    public Map<String, Object> fields() {
        return fields;
    }

    /** Returns how many steps each technique took. */
    public Map<String, Integer> uses() {
        return uses;
    }
}
