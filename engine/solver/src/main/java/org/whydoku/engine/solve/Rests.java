package org.whydoku.engine.solve;

import java.util.Arrays;

/**
 * Lets a costly technique that keeps finding nothing sit out some rounds. A hard grid beyond 9x9 takes hundreds of
 * steps by nets, and searching again for every rare pattern before each would take most of the time.
 */
final class Rests {
    private static final long COSTLY = 100_000;
    private static final int FAILURES_BEFORE_REST = 6;
    private static final int ROUNDS_OF_REST = 7;

    private final int[] failures;
    private final int[] roundsLeft;

    /** Techniques go by their place in the ladder. */
    Rests(int techniques) {
        failures = new int[techniques];
        roundsLeft = new int[techniques];
    }

    /** Returns whether the technique sits this round out, and counts the round. */
    boolean skips(int technique) {
        if (roundsLeft[technique] == 0) {
            return false;
        }
        roundsLeft[technique]--;
        return true;
    }

    void note(int technique, boolean found, long work) {
        failures[technique] = found ? 0 : failures[technique] + 1;
        if (failures[technique] >= FAILURES_BEFORE_REST && work >= COSTLY) {
            roundsLeft[technique] = ROUNDS_OF_REST;
        }
    }

    void end() {
        Arrays.fill(roundsLeft, 0);
    }
}
