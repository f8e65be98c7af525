package org.whydoku.plugins.formats.common;

import org.whydoku.api.format.Input;
import org.whydoku.api.grid.InvalidPuzzleException;

/** Rules that Whydoku does not implement. Without one of its rules a puzzle is another puzzle. */
public final class Unsupported {
    private Unsupported() {}

    /**
     * Refuses the puzzle, unless the user has asked to read it without such rules.
     *
     * @param what the rule in words, such as "killer cages"
     */
    public static void rule(String what, Input input) {
        if (!"ignore".equals(input.option("unsupported"))) {
            throw new InvalidPuzzleException("the puzzle has a rule that is not supported: " + what
                    + "; --read-option unsupported=ignore reads it without");
        }
        input.warn("a rule was left out, so this is a different puzzle: " + what);
    }
}
