package org.whydoku.plugins.formats.documents;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.whydoku.plugins.formats.common.Texts;

/** A value of somebody else's JSON or XML, read leniently: what is missing or of another type is empty. */
public final class Json {
    static final int DEEPEST = 64;
    static final int MOST_VALUES = 1_000_000;

    static final Json MISSING = new Json(0, null, null, null);

    private final int line;
    private final @Nullable String scalar;
    private final @Nullable List<Json> items;
    private final @Nullable Map<String, Json> members;

    private Json(int line, @Nullable String scalar, @Nullable List<Json> items, @Nullable Map<String, Json> members) {
        this.line = line;
        this.scalar = scalar;
        this.items = items;
        this.members = members;
    }

    static Json scalar(int line, String text) {
        return new Json(line, text, null, null);
    }

    static Json array(int line, List<Json> items) {
        return new Json(line, null, items, null);
    }

    static Json object(int line, Map<String, Json> members) {
        return new Json(line, null, null, members);
    }

    public Json get(String key) {
        return members().getOrDefault(key, MISSING);
    }

    /** Returns the member under its full key, or else under its short one. */
    public Json get(String key, String shortKey) {
        return has(key) ? get(key) : get(shortKey);
    }

    public Json get(int index) {
        return index >= 0 && index < items().size() ? items().get(index) : MISSING;
    }

    public boolean isObject() {
        return members != null;
    }

    public boolean isArray() {
        return items != null;
    }

    public boolean has(String key) {
        return members().containsKey(key);
    }

    public Set<String> keys() {
        return members().keySet();
    }

    public Map<String, Json> members() {
        return members == null ? Map.of() : members;
    }

    public List<Json> items() {
        return items == null ? List.of() : items;
    }

    /** Returns the items, or this value alone: XML cannot tell a list of one from its element. */
    List<Json> oneOrMore() {
        return items != null ? items : scalar == null && members == null ? List.of() : List.of(this);
    }

    /** Returns how many lines into its document the value starts; 0 for a value as short as a cell. */
    int line() {
        return line;
    }

    /** Returns a string, a number or a truth value as it was written. */
    public String text() {
        return scalar == null ? "" : scalar;
    }

    /** Returns a whole number, written as one or as a string, or -1. */
    public int number() {
        return Texts.number(Texts.withoutZeroFraction(text().strip()));
    }

    /** Returns a finite number, written as one or as a string, or the fallback. */
    public double decimal(double fallback) {
        try {
            double value = text().isEmpty() ? fallback : Double.parseDouble(text());
            return Double.isFinite(value) ? value : fallback;
        } catch (NumberFormatException notANumber) {
            return fallback;
        }
    }

    /** Returns whether the value is there, and neither null, false nor empty. */
    public boolean isSet() {
        return !(text().isEmpty() || text().equals("false"))
                || !items().isEmpty()
                || !members().isEmpty();
    }
}
