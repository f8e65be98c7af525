package org.whydoku.toolkit.net;

import org.whydoku.api.grid.Candidate;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.toolkit.links.Conflicts;

/** Tells a {@link Refutation} as a step, from the supposition that concludes most. */
public final class Supposition {
    private Supposition() {}

    /**
     * Adds the conclusions and the claim, and marks what is supposed false in the role {@code denied}.
     *
     * @return how the proof opens: {@code with} the target, {@code without} it, or {@code without-any} of several
     */
    public static String conclude(StepBuilder step, Refutation refutation) {
        int[] denials = refutation.denials();
        if (denials.length != 1 && refutation.victims.length == 1) {
            Conflicts.eliminate(step.claim(refutation.claim()), refutation.victims);
            return "with";
        }
        Conflicts.mark(step.claim(refutation.claimOfDenials()), "denied", denials);
        if (denials.length == 1) {
            step.place(Candidate.cell(denials[0]), Candidate.digit(denials[0]));
            return "without";
        }
        Conflicts.eliminate(step, refutation.victims);
        return "without-any";
    }
}
