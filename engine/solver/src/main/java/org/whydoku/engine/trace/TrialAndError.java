package org.whydoku.engine.trace;

import java.util.List;
import java.util.function.Supplier;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.strategy.Level;
import org.whydoku.checker.Checker;

/**
 * Tells a pattern from brute force. Citing enough cells proves anything true by cases, so a step whose cases take more
 * trying than a person would do stays valid, but is a last resort whatever its technique says.
 */
public final class TrialAndError {
    /** Fewer sets than this are tried at a glance. */
    public static final int FEWEST_SETS = 5;

    private static final int MOST_SETS = 12;
    private static final int MOST_CHOICES = 100;

    /** The size of the largest proof by cases in a step. */
    public record Effort(int sets, int choices) {
        public boolean isBeyondAPerson() {
            return sets > MOST_SETS || choices > MOST_CHOICES;
        }
    }

    private TrialAndError() {}

    /** Measures a valid step. The checker, of the position before it, is made only if the step tries several sets. */
    public static Effort of(Step step, Supplier<Checker> checker) {
        int sets = mostSets(step.claims());
        return new Effort(sets, sets < FEWEST_SETS ? 0 : checker.get().mostCases(step.claims()));
    }

    /** Returns the step at the level that its proof deserves. */
    public static Step graded(Step step, Supplier<Checker> checker) {
        Source source = step.source();
        if (source.level() == Level.EXTREME
                || !step.isDeduction()
                || !of(step, checker).isBeyondAPerson()) {
            return step;
        }
        return step.withSource(
                new Source(source.id(), source.plugin(), source.pluginVersion(), Level.EXTREME, source.weight()));
    }

    /** Returns how many sets the largest proof by cases among the claims cites. */
    public static int mostSets(List<Claim> claims) {
        int most = 0;
        for (Claim claim : claims) {
            Proof proof = claim.proof();
            most = Math.max(most, proof.form().equals(Proof.CASES) ? proof.truths().length : mostSets(proof.claims()));
        }
        return most;
    }
}
