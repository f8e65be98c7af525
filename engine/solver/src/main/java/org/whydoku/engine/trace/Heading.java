package org.whydoku.engine.trace;

import java.util.List;
import java.util.Map;

/**
 * What is said of a trace as a whole. Absent text is empty.
 *
 * @param ratings the rating's text, by scale
 * @param saved whether the trace was read from a file, so that what no check covers is its author's word
 * @param furtherNotes the user's notes on conclusions that no step of the trace reaches
 */
public record Heading(
        String title,
        String note,
        String profile,
        Map<String, String> ratings,
        boolean saved,
        List<String> furtherNotes) {
    public static final Heading NONE = new Heading("", "", "", Map.of());

    /** Makes the heading of a trace that was just found. */
    public Heading(String title, String note, String profile, Map<String, String> ratings) {
        this(title, note, profile, ratings, false, List.of());
    }

    public Heading withSaved(boolean read) {
        return new Heading(title, note, profile, ratings, read, furtherNotes);
    }

    public Heading withTitle(String text) {
        return new Heading(text, note, profile, ratings, saved, furtherNotes);
    }

    public Heading withNote(String text) {
        return new Heading(title, text, profile, ratings, saved, furtherNotes);
    }

    public Heading withFurtherNotes(List<String> notes) {
        return new Heading(title, note, profile, ratings, saved, List.copyOf(notes));
    }

    public Heading withProfile(String name) {
        return new Heading(title, note, name, ratings, saved, furtherNotes);
    }

    public Heading withRatings(Map<String, String> byScale) {
        return new Heading(title, note, profile, byScale, saved, furtherNotes);
    }
}
