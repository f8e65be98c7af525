package org.whydoku.app.stress;

import java.util.Arrays;
import java.util.List;
import org.whydoku.engine.technique.LoadedTechnique;

/**
 * Shares out a run's CPU time, in nanoseconds. A technique earns some at each position and some for each step, and searches
 * only while it is not in debt. So the cheap ones search everywhere, and the costly ones now and then.
 */
final class Rations {
    private static final long FOR_A_POSITION = 2_000;
    private static final long FOR_A_STEP = 20_000;

    /** Uniqueness steps are rare, and rest on more than the position. */
    private static final long WEIGHT_OF_UNIQUENESS = 5;

    /** The start is paid for each step of the whole run, since code is slow until it is compiled. */
    private static final long AT_THE_START = 20;

    /** Only near its example does a rare pattern fire at all. */
    private static final long DEBT_FOR_EXAMPLES = 300_000_000;

    private final long[] weights;
    private final long[] credits;

    Rations(List<LoadedTechnique> techniques, long stepsOfTheRun) {
        weights = techniques.stream()
                .mapToLong(each -> each.technique().assumesUniqueness() ? WEIGHT_OF_UNIQUENESS : 1)
                .toArray();
        credits = new long[weights.length];
        Arrays.fill(credits, AT_THE_START * stepsOfTheRun);
    }

    /** Pays a technique for one more position, and returns whether it may search there. */
    boolean grants(int technique, boolean nearItsExample) {
        credits[technique] += weights[technique] * FOR_A_POSITION;
        return credits[technique] > (nearItsExample ? -DEBT_FOR_EXAMPLES : 0);
    }

    void charge(int technique, long nanos, int steps) {
        credits[technique] += weights[technique] * FOR_A_STEP * steps - nanos;
    }
}
