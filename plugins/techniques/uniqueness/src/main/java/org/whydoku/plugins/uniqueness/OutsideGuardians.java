package org.whydoku.plugins.uniqueness;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.links.Conflicts;
import org.whydoku.toolkit.uniqueness.RectangleGuardians;

/** A rectangle is avoided only if one of its digits stands elsewhere in its rows, and likewise in its columns and boxes. */
@Extension
public final class OutsideGuardians implements Strategy {
    @Override
    public Technique technique() {
        return Technique.builder("unique-rectangle-outside", Level.VERY_HARD, 290)
                .rank(105)
                .assumesUniqueness()
                .build();
    }

    @Override
    public void find(Board board, Findings findings) {
        for (RectangleGuardians rectangle : RectangleGuardians.of(board)) {
            boolean outside = !rectangle.houses().isEmpty();
            if (outside
                    && !(reportSeen(board, findings, rectangle) && OutsideSubset.apply(board, findings, rectangle))) {
                return;
            }
        }
    }

    private static boolean reportSeen(Board board, Findings findings, RectangleGuardians rectangle) {
        int[] guardians = rectangle.guardians().candidates();
        int[] victims = Conflicts.common(board, guardians);
        if (victims.length == 0) {
            return findings.spend(board.geometry().cellCount());
        }
        StepBuilder step =
                rectangle.mark(findings.step()).claim(rectangle.guardians().claim());
        return step.variant(Conflicts.concludeOneOf(step, guardians, victims))
                .complexity(guardians.length)
                .report();
    }
}
