package org.whydoku.checker;

import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Total;

/** Follows the claims of one step, and throws a {@link Rejection} at the first that does not follow. */
final class Argument {
    private static final int MAX_DEPTH = 64;

    private final Hypothesis state;
    private final int[] clues;
    private final BooleanSupplier hasOneSolution;
    private final Allowance allowance;

    Argument(Hypothesis state, int[] clues, BooleanSupplier hasOneSolution, Allowance allowance) {
        this.allowance = allowance;
        this.state = state;
        this.clues = clues;
        this.hasOneSolution = hasOneSolution;
    }

    /** An argument may end before it has used all that it cites, and the rest is shown to the reader all the same. */
    void requireCitations(List<Claim> claims, int depth) {
        for (Claim claim : claims) {
            allowance.spend(1);
            for (int diagram : claim.proof().diagrams()) {
                DiagramRule.require(state, diagram);
            }
            for (Total total : claim.proof().totals()) {
                SumRule.require(state, total);
            }
            if (depth < MAX_DEPTH) {
                requireCitations(claim.proof().claims(), depth + 1);
            }
        }
    }

    /** Checks a claim and takes in what follows. Returns its candidates that were live. */
    int[] accept(Claim claim, int depth) {
        int[] live = state.requireCandidates(claim.candidates());
        allowance.spend(1L + live.length);
        int count = 0;
        for (int candidate : live) {
            if (state.isLive(candidate)) {
                live[count++] = candidate;
            }
        }
        live = Arrays.copyOf(live, count);
        int mark = state.mark();
        if (claim.isHolds()) {
            removeAll(live);
            refute(claim.proof(), depth);
            state.restore(mark);
            if (count > 0) {
                state.assumeOneOf(live);
            }
        } else {
            for (int candidate : live) {
                state.assumeOneOf(candidate);
                refute(claim.proof(), depth);
                state.restore(mark);
            }
            removeAll(live);
        }
        return live;
    }

    private void removeAll(int[] candidates) {
        for (int candidate : candidates) {
            state.remove(candidate);
        }
    }

    private void refute(Proof proof, int depth) {
        int[] truths = state.requireTruths(proof.truths());
        switch (proof.form()) {
            case Proof.COVER -> {
                int[] links = state.requireTruths(proof.links());
                allowance.spend(1 + (long) truths.length * (truths.length + links.length) * state.geometry.size() / 16);
                CoverRule.refute(state, truths, links);
            }
            case Proof.CASES -> {
                if (!CasesRule.exhaust(state, allowance, truths, () -> isBroken(proof), () -> false)) {
                    throw Rejection.invalid("the truths that it cites can all hold");
                }
                allowance.endCases();
            }
            case Proof.RULE, Proof.SUM -> {
                allowance.startSearch();
                if (!isBroken(proof)) {
                    throw Rejection.invalid("the " + proof.form() + " that it cites can still be met");
                }
            }
            case Proof.SWAP -> refuteBySwap(proof, truths);
            case Proof.CHAIN -> refuteByChain(proof, depth);
            default -> throw Rejection.invalid("its form '" + proof.form() + "' is unknown");
        }
    }

    /** Returns whether one of the diagrams or totals that the proof cites cannot be met. */
    private boolean isBroken(Proof proof) {
        for (int diagram : proof.diagrams()) {
            if (!DiagramRule.canBeFilled(state, allowance, diagram)) {
                return true;
            }
        }
        for (Total total : proof.totals()) {
            if (!new SumRule(state, allowance, total).canBeMet()) {
                return true;
            }
        }
        return false;
    }

    private void refuteBySwap(Proof proof, int[] truths) {
        if (state.geometry.hasConstraints()) {
            throw Rejection.invalid("it swaps digits, which the constraints may forbid");
        }
        if (!hasOneSolution.getAsBoolean()) {
            throw Rejection.invalid("it assumes that the puzzle has exactly one solution, which is not so");
        }
        SwapRule rule = new SwapRule(state, clues, allowance, proof.cells());
        if (proof.pairs().length > 0) {
            rule.refutePairs(proof.pairs());
        } else {
            rule.refuteEveryFilling(truths);
        }
    }

    private void refuteByChain(Proof proof, int depth) {
        if (depth >= MAX_DEPTH) {
            throw Rejection.overBudget("its lemmas nest more than " + MAX_DEPTH + " deep");
        }
        for (Claim claim : proof.claims()) {
            if (accept(claim, depth + 1).length == 0 && claim.isHolds()) {
                return;
            }
        }
        throw Rejection.invalid("its chain ends without a contradiction");
    }
}
