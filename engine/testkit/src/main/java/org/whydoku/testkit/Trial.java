package org.whydoku.testkit;

import java.time.Duration;
import java.util.List;

/**
 * How one extension did.
 *
 * @param kind {@code technique}, {@code format}, {@code exporter}, {@code generator}, {@code scale} or {@code constraint}
 * @param cases how many positions, traces or orders it was given
 * @param fired in how many of them it came to a result
 * @param steps how many steps a technique found in all
 * @param problems one of each kind, at the smallest position found
 */
public record Trial(
        String kind,
        String id,
        int cases,
        int fired,
        int steps,
        Duration median,
        Duration slowest,
        List<Problem> problems) {

    public boolean passed() {
        return problems.stream().noneMatch(problem -> problem.kind().fails());
    }
}
