package org.whydoku.course;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;

/**
 * How well the learner knows one technique, and when it should come back. Each clean solve of an exercise that was due
 * lengthens the wait; help shortens it, and a failure starts it again.
 *
 * @param solved how many exercises they have solved, with or without help
 * @param strength an index into the waits
 */
public record Standing(int solved, int strength, Instant due) {
    /** How many solved exercises finish a lesson. */
    public static final int TO_PASS = 3;

    static final Standing NEW = new Standing(0, 0, Instant.EPOCH);

    private static final List<Duration> WAITS = List.of(
            Duration.ofMinutes(10),
            Duration.ofDays(1),
            Duration.ofDays(3),
            Duration.ofDays(7),
            Duration.ofDays(21),
            Duration.ofDays(60));

    static final int STRONGEST = WAITS.size() - 1;

    /** How an exercise went. */
    public enum Outcome {
        CLEAN,
        HELPED,
        /** The learner had it shown. */
        FAILED;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public boolean isPassed() {
        return solved >= TO_PASS;
    }

    public boolean isDue(Instant now) {
        return !due.isAfter(now);
    }

    Standing after(Outcome outcome, Instant now) {
        if (outcome == Outcome.CLEAN && isPassed() && !isDue(now)) {
            // Knowing it again today says nothing of next week.
            return new Standing(solved + 1, strength, due);
        }
        int next = switch (outcome) {
            case CLEAN -> Math.min(strength + 1, STRONGEST);
            case HELPED -> Math.max(Math.min(strength - 1, 1), 0);
            case FAILED -> 0;
        };
        return new Standing(outcome == Outcome.FAILED ? solved : solved + 1, next, now.plus(WAITS.get(next)));
    }
}
