package org.whydoku.plugins.uniqueness;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Findings;
import org.whydoku.toolkit.uniqueness.DeadlyPattern;

/** The two corners of one side have the same single guardian. */
@Extension
public final class UniqueRectangle2 extends RectangleStrategy {
    public UniqueRectangle2() {
        super("unique-rectangle-2", 151);
    }

    @Override
    boolean apply(DeadlyPattern rectangle, Findings findings) {
        return !isGuardedOnOneSide(rectangle) || GuardianRules.oneDigit(rectangle, findings, null);
    }
}
