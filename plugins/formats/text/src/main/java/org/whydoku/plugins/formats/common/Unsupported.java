package org.whydoku.plugins.formats.common;

import org.whydoku.api.format.Input;
import org.whydoku.api.grid.InvalidPuzzleException;

/** What a puzzle may have and Whydoku does not implement. Without one of its rules a puzzle is another puzzle. */
public final class Unsupported {

    private Unsupported() {}

    public static void fog(Input input) {
        input.warnOnce("the fog was left out, so every clue shows");
    }

    public static void cornerMarks(Input input) {
        input.warn("corner marks were left out, since they do not list all of a cell's candidates");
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

    public static void secondOnTheLine(Input input) {
        input.warn("the line has more than one puzzle, and only one was read; give each a line of its own");
    }
}
