package org.whydoku.spark;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a folder of parts was begun for, and into how many parts the lines are dealt.
 *
 * @param run tells this run from one with other input, options or plugins
 */
record Plan(String run, int parts) {
    private static final int VERSION = 1;
    private static final Pattern HEAD = Pattern.compile("version (\\d{1,9}): ");
    private static final Pattern BODY = Pattern.compile("(.*)\nparts ([1-9]\\d{0,8})\\s*", Pattern.DOTALL);

    /** Reads what {@link #text} wrote. A refusal is an {@link IllegalArgumentException} for the user. */
    static Plan read(String text) {
        Matcher head = HEAD.matcher(text);
        if (head.lookingAt()) {
            if (Integer.parseInt(head.group(1)) > VERSION) {
                throw new IllegalArgumentException("it was begun by a newer Whydoku");
            }
            Matcher body = BODY.matcher(text.substring(head.end()));
            if (body.matches()) {
                return new Plan(body.group(1), Integer.parseInt(body.group(2)));
            }
        }
        throw new IllegalArgumentException("its plan is damaged; delete the folder to start afresh");
    }

    String text() {
        return "version " + VERSION + ": " + run + "\nparts " + parts;
    }

    /** Returns the number of parts, and refuses any other run than its own. */
    int partsOf(String resumed) {
        if (!run.equals(resumed)) {
            throw new IllegalArgumentException(
                    "it holds a run with other input, options or plugins; repeat that one, or delete the folder. It was "
                            + run);
        }
        return parts;
    }
}
