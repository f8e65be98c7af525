package org.whydoku.plugins.formats.common;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Rules;

/** Words and fields beside a puzzle that may stand for a rule which it was read without. */
public final class Mentions {
    private static final List<String> WORDS =
            List.of("killer", "thermo", "kropki", "sandwich", "consecutive", "renban", "whisper", "palindrome");
    /** In prose some of these mean nothing, but as the name of a field they do. */
    private static final List<String> FIELDS_OF_CLUES = List.of(
            "cage",
            "thermo",
            "arrow",
            "kropki",
            "sandwich",
            "constraint",
            "renban",
            "whisper",
            "palindrome",
            "inequalit");

    private static final List<String> FIELDS_OF_TYPE = List.of("type", "kind", "mode");
    private static final List<String> NO_RULE = List.of("", "-", "none", "classic", "standard");
    private static final List<String> OFF = List.of("false", "no", "0", "-1", "[]", "nan", "na", "n/a", "null");

    private Mentions() {}

    /** Warns if words name a rule that the grid does not have. */
    public static void warnOfWords(String text, Geometry geometry, Input input) {
        if (text.isEmpty()) {
            return;
        }
        String words = plain(text);
        for (String rule : Rules.known()) {
            if (words.contains(rule) && !geometry.rules().contains(rule)) {
                input.warnOnce("words beside the puzzle may mean the rule '" + rule + "', which is not set; --rules "
                        + rule + " adds it");
            }
        }
        for (String word : WORDS) {
            if (words.contains(word)) {
                input.warnOnce("words beside the puzzle say '" + word + "', but it came without such clues");
            }
        }
    }

    /** Warns of words in a one-line record, and in the heading above it. */
    public static void warnOfLine(String line, Geometry geometry, Input input) {
        warnOfWords(input.heading(), geometry, input);
        warnOfWords(line, geometry, input);
    }

    /** Returns the puzzle, after warning if its title or its comment names a rule that it does not have. */
    public static Puzzle checked(Puzzle puzzle, Input input) {
        warnOfWords(puzzle.detail(Puzzle.TITLE), puzzle.position().geometry(), input);
        warnOfWords(puzzle.detail(Puzzle.COMMENT), puzzle.position().geometry(), input);
        return puzzle;
    }

    /** Returns whether a key or a column of this name holds drawn rules. */
    public static boolean namesClues(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return lower.equals("killer") || FIELDS_OF_CLUES.stream().anyMatch(lower::contains);
    }

    /** Returns whether a field of this name is a matter for {@link #warnOfField}. */
    public static boolean mayStateRule(String name) {
        String plain = plain(name);
        return FIELDS_OF_TYPE.contains(plain)
                || namesClues(name)
                || Stream.concat(Rules.known().stream(), WORDS.stream()).anyMatch(plain::contains);
    }

    /** Warns of a field that is not read, unless it says no more than the grid does. */
    public static void warnOfField(String name, String value, Geometry geometry, Input input) {
        if (FIELDS_OF_TYPE.contains(plain(name))) {
            warnOfWords(value, geometry, input);
        } else if (!isOff(value) && !geometry.rules().contains(plain(name))) {
            input.warnOnce(
                    "the field " + Texts.quoted(name) + " was left out; if it is a rule, this is a different puzzle");
        }
    }

    /** Returns whether a field says that there is no rule. */
    public static boolean isAbsent(String value) {
        return value.isEmpty() || NO_RULE.contains(value.toLowerCase(Locale.ROOT));
    }

    /** Returns whether a flag or a count says that there is none, as programs and spreadsheets spell that. */
    public static boolean isOff(String value) {
        return isAbsent(value) || OFF.contains(Texts.withoutZeroFraction(value.toLowerCase(Locale.ROOT)));
    }

    private static String plain(String text) {
        return text.toLowerCase(Locale.ROOT)
                .replace("anti-", "anti")
                .replace("anti_", "anti")
                .replace("anti ", "anti")
                .replace("knight's move", Rules.ANTIKNIGHT)
                .replace("king's move", Rules.ANTIKING)
                .replace("sudoku x", Rules.DIAGONAL);
    }
}
