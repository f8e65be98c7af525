package org.whydoku.engine.generate;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How many clues a puzzle may have, both ends included. */
public record ClueRange(int fewest, int most) {
    public static final ClueRange ANY = new ClueRange(0, Integer.MAX_VALUE);

    public ClueRange {
        if (fewest > most) {
            throw new IllegalArgumentException("the clues " + fewest + "-" + most + " must start at the lower end");
        }
    }

    /** Reads "22-25", or "24" for that number alone. */
    public static ClueRange parse(String text) {
        Matcher range = Pattern.compile("(\\d{1,4})(?:-(\\d{1,4}))?").matcher(text);
        if (!range.matches()) {
            throw new IllegalArgumentException("the clues are a number or a range such as 22-25, not '" + text + "'");
        }
        int fewest = Integer.parseInt(range.group(1));
        return new ClueRange(fewest, range.group(2) == null ? fewest : Integer.parseInt(range.group(2)));
    }

    public boolean has(int clues) {
        return clues >= fewest && clues <= most;
    }
}
