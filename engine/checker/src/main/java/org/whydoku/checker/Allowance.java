package org.whydoku.checker;

/** The work that one step's check may take, so that no proof can keep the checker busy for long. */
final class Allowance {
    private static final int CHOICES_PER_SEARCH = 200_000;
    private static final long WORK_PER_STEP = 5_000_000;

    private long work;
    private int choices;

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
    }
}
