package org.whydoku.testkit;

import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;

/**
 * Something that an extension did wrong.
 *
 * @param what a predicate such as "threw ..."
 * @param position where it did so, if that matters
 */
public record Problem(Kind kind, String what, @Nullable Position position) {
    /** What can go wrong. Later versions may add kinds. */
    public enum Kind {
        THREW("threw", true),
        NEVER_RETURNED("never-returned", true),
        INVALID_PROOF("invalid-proof", true),
        NOT_DETERMINISTIC("not-deterministic", true),
        WRONG_RESULT("wrong-result", true),
        /** Giving up is what a costly search should do on a large grid, so this is only a warning. */
        OVER_BUDGET("over-budget", false),
        MISSING_WORDS("missing-words", false),
        NO_RESULT("no-result", false);

        private final String id;
        private final boolean fails;

        Kind(String id, boolean fails) {
            this.id = id;
            this.fails = fails;
        }

        /** Returns the name used in JSON. */
        public String id() {
            return id;
        }

        /** Returns whether the plugin fails the test, and is not just warned. */
        public boolean fails() {
            return fails;
        }
    }

    /** Orders positions by their grid, and then by the candidates that are left. */
    static long sizeOf(@Nullable Position position) {
        if (position == null) {
            return 0;
        }
        long size = (long) position.geometry().size() << Integer.SIZE;
        for (int cell = 0; cell < position.geometry().cellCount(); cell++) {
            size += position.value(cell) == 0 ? Digits.count(position.candidates(cell)) : 0;
        }
        return size;
    }
}
