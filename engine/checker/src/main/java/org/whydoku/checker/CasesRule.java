package org.whydoku.checker;

import java.util.function.BooleanSupplier;
import org.whydoku.api.proof.Proof;

/** Trying: goes through every way to choose one candidate from each of a few truths. */
final class CasesRule {
    private final Hypothesis state;
    private final Allowance allowance;
    private final int[] truths;
    private final BooleanSupplier broken;
    private final BooleanSupplier impossible;

    private CasesRule(
            Hypothesis state, Allowance allowance, int[] truths, BooleanSupplier broken, BooleanSupplier impossible) {
        this.broken = broken;
        this.state = state;
        this.allowance = allowance;
        this.truths = truths;
        this.impossible = impossible;
    }

    /**
     * Returns whether every way to choose, if there is any, fails for a further reason.
     *
     * @param broken is asked after each choice
     * @param impossible is asked once every truth has its choice
     */
    static boolean exhaust(
            Hypothesis state, Allowance allowance, int[] truths, BooleanSupplier broken, BooleanSupplier impossible) {
        // Enough truths would prove any true statement by brute force, which explains nothing.
        if (truths.length > Proof.MAX_CASE_TRUTHS) {
            throw Rejection.overBudget("it tries " + truths.length + " truths; the limit is " + Proof.MAX_CASE_TRUTHS);
        }
        allowance.startSearch();
        return new CasesRule(state, allowance, truths, broken, impossible).allFail((1L << truths.length) - 1);
    }

    private boolean allFail(long open) {
        if (broken.getAsBoolean()) {
            return true;
        }
        if (open == 0) {
            return impossible.getAsBoolean();
        }
        int narrowest = 0;
        int fewest = Integer.MAX_VALUE;
        for (long rest = open; rest != 0 && fewest > 0; rest &= rest - 1) {
            int index = Long.numberOfTrailingZeros(rest);
            int count = state.count(truths[index]);
            if (count < fewest) {
                fewest = count;
                narrowest = index;
            }
        }
        for (int candidate : state.members(truths[narrowest])) {
            allowance.choose();
            int mark = state.mark();
            state.assumeOneOf(candidate);
            boolean fails = allFail(open & ~(1L << narrowest));
            state.restore(mark);
            if (!fails) {
                return false;
            }
        }
        return true;
    }
}
