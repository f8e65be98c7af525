package org.whydoku.api.constraint;

import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Plain words in English, and perhaps in other languages. Immutable. */
public final class Text {
    private static final String ENGLISH = "en";

    private final Map<String, String> byLanguage;

    private Text(Map<String, String> byLanguage) {
        this.byLanguage = byLanguage;
    }

    /** Returns words in English alone. */
    public static Text of(String english) {
        return new Text(Map.of(ENGLISH, english));
    }

    /** Returns words in English and German. */
    public static Text of(String english, String german) {
        return of(english).with("de", german);
    }

    /** Returns a copy that has a further language, named by its code. */
    public Text with(String language, String words) {
        Map<String, String> more = new TreeMap<>(byLanguage);
        more.put(language, Objects.requireNonNull(words));
        return new Text(Collections.unmodifiableMap(more));
    }

    /** Returns the words in a language, or else in English. */
    public String in(Locale locale) {
        return byLanguage.getOrDefault(locale.getLanguage(), toString());
    }

    /** Returns the words by the code of their language, in alphabetical order. */
    public Map<String, String> translations() {
        return byLanguage;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Text that && byLanguage.equals(that.byLanguage);
    }

    @Override
    public int hashCode() {
        return byLanguage.hashCode();
    }

    /** Returns the English words. */
    @Override
    public String toString() {
        return byLanguage.getOrDefault(ENGLISH, "");
    }
}
