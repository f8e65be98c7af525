package org.whydoku.checker;

import java.util.function.LongConsumer;

/** The work that one step's check may take, so that no proof can keep the checker busy for long. */
final class Allowance {
    private static final int CHOICES_PER_SEARCH = 200_000;
    private static final long WORK_PER_STEP = 5_000_000;

    private static final int WORK_BETWEEN_REPORTS = 1 << 12;

    private final LongConsumer meter;
    private long work;
    private long reported;
    private int choices;
    private int mostCases;

    /** The meter hears of the work as it is done, and may end the check by throwing. */
    Allowance(LongConsumer meter) {
        this.meter = meter;
    }

    /** Notes that the latest search was one through cases. */
    void endCases() {
        mostCases = Math.max(mostCases, choices);
    }

    int mostCases() {
        return mostCases;
    }

    void startSearch() {
        choices = 0;
    }

    void choose() {
        if (++choices > CHOICES_PER_SEARCH) {
            throw Rejection.overBudget("trying its cases takes more than " + CHOICES_PER_SEARCH + " choices");
        }
        spend(1);
    }

    void spend(long units) {
        work += units;
        if (work > WORK_PER_STEP) {
            throw Rejection.overBudget("it takes more than " + WORK_PER_STEP + " moves to check");
        }
        if (work - reported >= WORK_BETWEEN_REPORTS) {
            meter.accept(work - reported);
            reported = work;
        }
    }
}
