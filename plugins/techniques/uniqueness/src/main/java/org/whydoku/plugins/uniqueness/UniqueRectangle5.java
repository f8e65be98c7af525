package org.whydoku.plugins.uniqueness;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Findings;
import org.whydoku.toolkit.uniqueness.DeadlyPattern;

/** Two opposite corners, or three corners, have the same single guardian. */
@Extension
public final class UniqueRectangle5 extends RectangleStrategy {
    public UniqueRectangle5() {
        super("unique-rectangle-5", 154);
    }

    @Override
    boolean apply(DeadlyPattern rectangle, Findings findings) {
        return isGuardedOnOneSide(rectangle) || GuardianRules.oneDigit(rectangle, findings, null);
    }
}
