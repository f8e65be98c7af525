package org.whydoku.plugins.constraints;

import java.util.Arrays;
import org.pf4j.Extension;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Text;

/** A line with a circle on each end. */
@Extension
public final class DoubleArrow extends Kind {
    public DoubleArrow() {
        super(
                "double-arrow",
                Text.of("double arrow", "Doppelpfeil"),
                Text.of(
                        "Digits on a pink line add up to the total of the two circles at its ends.",
                        "Die Ziffern auf einer rosa Linie ergeben so viel wie die beiden Kreise an ihren Enden."),
                Placement.LINE);
    }

    @Override
    public void define(Clue clue, Definition definition) {
        int[] ordered = Lines.endsFirst(clue.cells());
        EqualTotals.balance(definition, Arrays.copyOf(ordered, 2), Arrays.copyOfRange(ordered, 2, ordered.length));
        Lines.drawWithCircles(definition, clue.cells(), "pink");
    }
}
