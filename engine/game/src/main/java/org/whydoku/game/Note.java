package org.whydoku.game;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A note on a step.
 *
 * @param key the step's technique and conclusion, as in {@code hidden-single r4c2=7}; a step that comes again in a
 *     trace, as under another guess, is numbered with {@code #2}
 */
public record Note(String key, String text) {
    private static final Pattern FACT = Pattern.compile("r[0-9]+c[0-9]+(?:=|<>)[0-9A-P]");

    /** Returns each conclusion of the step, as in {@code r4c2<>7}. */
    public List<String> facts() {
        return factsOf(key);
    }

    /** Returns what the note is about: the step's conclusions, or its name if it has none. */
    public String conclusion() {
        return facts().isEmpty() ? key.strip() : String.join(", ", facts());
    }

    static List<String> factsOf(String key) {
        return FACT.matcher(key).results().map(MatchResult::group).toList();
    }
}
