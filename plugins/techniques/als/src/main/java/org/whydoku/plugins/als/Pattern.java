package org.whydoku.plugins.als;

import java.util.Comparator;
import java.util.List;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;

/** A pattern that was found, and is held back until the smaller ones have been reported. */
interface Pattern {

    /** Returns how many cells the pattern rests on. */
    int complexity();

    /** Fills in the conclusions, the proof and the roles. */
    void describe(StepBuilder step);

    static void reportSmallestFirst(List<Pattern> patterns, Findings findings) {
        if (patterns.size() > 1) {
            patterns.sort(Comparator.comparingInt(Pattern::complexity));
        }
        for (Pattern pattern : patterns) {
            StepBuilder step = findings.step().complexity(pattern.complexity());
            pattern.describe(step);
            if (!step.report()) {
                return;
            }
        }
    }
}
