package org.whydoku.plugins.formats.common;

import java.util.List;
import java.util.Locale;
import org.whydoku.api.format.Input;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Rules;

/** Rules that Whydoku does not implement. Without one of its rules a puzzle is another puzzle. */
public final class Unsupported {
    private static final List<String> NAMES = List.of("killer", "thermo", "kropki", "sandwich", "consecutive");

    private Unsupported() {}

    /** Warns if words beside a puzzle name a rule that its grid does not have. */
    public static void warnOfMention(String text, Geometry geometry, Input input) {
        String words = text.toLowerCase(Locale.ROOT)
                .replace("anti-", "anti")
                .replace("knight's move", Rules.ANTIKNIGHT)
                .replace("king's move", Rules.ANTIKING)
                .replace("sudoku x", Rules.DIAGONAL);
        for (String rule : Rules.known()) {
            if (words.contains(rule) && !geometry.rules().contains(rule)) {
                input.warnOnce("words beside the puzzle may mean the rule '" + rule + "', which is not set; --rules "
                        + rule + " adds it");
            }
        }
        for (String name : NAMES) {
            if (words.contains(name)) {
                input.warnOnce("words beside the puzzle say '" + name + "', but it came without such clues");
            }
        }
    }

    public static boolean isIgnored(Input input) {
        return "ignore".equals(input.option("unsupported"));
    }

    /**
     * Refuses the puzzle, unless the user has asked to read it without such rules.
     *
     * @param what the rule in words, such as "killer cages"
     */
    public static void rule(String what, Input input) {
        if (!isIgnored(input)) {
            throw new InvalidPuzzleException("the puzzle has a rule that is not supported: " + what
                    + "; --read-option unsupported=ignore reads it without");
        }
        input.warn("a rule was left out, so this is a different puzzle: " + what);
    }
}
