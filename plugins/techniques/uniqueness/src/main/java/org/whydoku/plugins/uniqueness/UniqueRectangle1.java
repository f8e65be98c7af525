package org.whydoku.plugins.uniqueness;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Findings;
import org.whydoku.toolkit.uniqueness.DeadlyPattern;

/** Only one corner has guardians. */
@Extension
public final class UniqueRectangle1 extends RectangleStrategy {
    public UniqueRectangle1() {
        super("unique-rectangle-1", 150);
    }

    @Override
    boolean apply(DeadlyPattern rectangle, Findings findings) {
        return GuardianRules.oneCell(rectangle, findings, null);
    }
}
