package org.whydoku.plugins.uniqueness;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Findings;
import org.whydoku.toolkit.uniqueness.DeadlyPattern;

/** One of the rectangle's digits must go in the guarded side. */
@Extension
public final class UniqueRectangle4 extends RectangleStrategy {
    public UniqueRectangle4() {
        super("unique-rectangle-4", 153);
    }

    @Override
    boolean apply(DeadlyPattern rectangle, Findings findings) {
        return GuardianRules.lockedDigit(rectangle, findings, null);
    }
}
