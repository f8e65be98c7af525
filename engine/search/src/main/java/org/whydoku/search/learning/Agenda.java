package org.whydoku.search.learning;

import java.util.Arrays;
import org.whydoku.search.rules.Rule;

/**
 * The rules whose cells have lost candidates. They take turns, the costly ones only once no cheap one waits.
 *
 * <p>An implied rule runs only as long as it helps. Each run costs it a credit, and each part in a dead end earns it some.
 * Most such rules never do, and which ones cannot be told beforehand.
 */
final class Agenda {
    static final int NONE = -1;

    private static final int CREDITS_AT_START = 1000;
    private static final int CREDITS_AFTER_RESTART = 20;
    private static final int REWARD = 30;
    private static final int MOST_CREDITS = 5000;
    private static final int CHEAP = 0;
    private static final int COSTLY = 1;

    private final int firstImplied;
    private final BitRows rulesOfCell;
    /** Has a single row. */
    private final BitRows waiting;
    /** The cheap rules that have credit, and the costly ones. */
    private final BitRows solvent;

    private final int[] costs;
    private final int[] credits;
    /** For the cheap rules and for the costly ones, where the next turn starts. */
    private final int[] turns = new int[2];

    Agenda(Rule[] rules, int firstImplied, int cellCount) {
        this.firstImplied = firstImplied;
        rulesOfCell = new BitRows(cellCount, rules.length);
        waiting = new BitRows(1, rules.length);
        solvent = new BitRows(turns.length, rules.length);
        costs = new int[rules.length];
        credits = new int[rules.length];
        for (int rule = 0; rule < rules.length; rule++) {
            costs[rule] = rules[rule].isCostly() ? COSTLY : CHEAP;
            for (int cell : rules[rule].cells()) {
                rulesOfCell.set(cell, rule);
            }
        }
    }

    /** Forgets the last search, and lets every rule wait. */
    void reset() {
        Arrays.fill(turns, 0);
        for (int rule = 0; rule < credits.length; rule++) {
            grant(rule, CREDITS_AT_START);
            waiting.set(0, rule);
        }
    }

    void clear() {
        waiting.clear();
    }

    /** Notes that a cell lost a candidate. */
    void wake(int cell) {
        waiting.or(0, rulesOfCell, cell);
    }

    /** Returns the rule whose turn it is, or {@link #NONE}. It waits until it is {@link #done}. */
    int next() {
        int cheap = next(CHEAP);
        return cheap == NONE ? next(COSTLY) : cheap;
    }

    void done(int rule) {
        waiting.unset(0, rule);
        if (rule >= firstImplied && --credits[rule] == 0) {
            solvent.unset(costs[rule], rule);
        }
    }

    void reward(int rule) {
        grant(rule, Math.min(MOST_CREDITS, credits[rule] + REWARD));
    }

    /** Gives the rules that have run dry another chance. */
    void afterRestart() {
        for (int rule = firstImplied; rule < credits.length; rule++) {
            grant(rule, Math.max(credits[rule], CREDITS_AFTER_RESTART));
        }
    }

    private void grant(int rule, int credit) {
        credits[rule] = credit;
        solvent.set(costs[rule], rule);
    }

    private int next(int cost) {
        int rule = firstReady(cost, turns[cost]);
        rule = rule == NONE ? firstReady(cost, 0) : rule;
        turns[cost] = rule + 1;
        return rule;
    }

    private int firstReady(int cost, int from) {
        long ahead = -1L << from;
        for (int word = from / Long.SIZE; word < waiting.width; word++) {
            long ready = waiting.word(0, word) & solvent.word(cost, word) & ahead;
            if (ready != 0) {
                return word * Long.SIZE + Long.numberOfTrailingZeros(ready);
            }
            ahead = -1;
        }
        return NONE;
    }
}
