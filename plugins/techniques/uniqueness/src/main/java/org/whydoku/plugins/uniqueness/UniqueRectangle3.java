package org.whydoku.plugins.uniqueness;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Findings;
import org.whydoku.toolkit.uniqueness.DeadlyPattern;

/** The guardians of one side complete a naked subset. */
@Extension
public final class UniqueRectangle3 extends RectangleStrategy {
    public UniqueRectangle3() {
        super("unique-rectangle-3", 152);
    }

    @Override
    boolean apply(DeadlyPattern rectangle, Findings findings) {
        return GuardianSubset.apply(rectangle, findings, null);
    }
}
