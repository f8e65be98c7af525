package org.whydoku.engine.trace;

import java.util.Map;

/**
 * What is said of a trace as a whole. Absent text is empty.
 *
 * @param ratings the rating's text, by scale
 */
public record Heading(String title, String note, String profile, Map<String, String> ratings) {
    public static final Heading NONE = new Heading("", "", "", Map.of());

    public Heading withTitle(String text) {
        return new Heading(text, note, profile, ratings);
    }

    public Heading withNote(String text) {
        return new Heading(title, text, profile, ratings);
    }

    public Heading withProfile(String name) {
        return new Heading(title, note, name, ratings);
    }

    public Heading withRatings(Map<String, String> byScale) {
        return new Heading(title, note, profile, byScale);
    }
}
