package org.whydoku.search.learning;

import java.util.Arrays;

/**
 * Lets an implied rule run only as long as it helps. Each run costs it a credit, and each part in a dead end earns it
 * some. Most such rules never do, and which ones cannot be told beforehand.
 */
final class Credits {
    private static final int AT_START = 1000;
    private static final int AFTER_RESTART = 20;
    private static final int REWARD = 30;
    private static final int MOST = 5000;

    private final int[] credits;
    private final int firstImplied;

    Credits(int ruleCount, int firstImplied) {
        credits = new int[ruleCount];
        this.firstImplied = firstImplied;
    }

    void reset() {
        Arrays.fill(credits, AT_START);
    }

    /** Gives the rules that have run dry another chance. */
    void afterRestart() {
        for (int rule = firstImplied; rule < credits.length; rule++) {
            credits[rule] = Math.max(credits[rule], AFTER_RESTART);
        }
    }

    /** Returns whether a rule may run, and if so charges it. */
    boolean spend(int rule) {
        if (rule < firstImplied) {
            return true;
        }
        if (credits[rule] == 0) {
            return false;
        }
        credits[rule]--;
        return true;
    }

    void reward(int rule) {
        credits[rule] = Math.min(MOST, credits[rule] + REWARD);
    }
}
