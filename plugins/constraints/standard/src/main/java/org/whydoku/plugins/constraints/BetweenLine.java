package org.whydoku.plugins.constraints;

import org.pf4j.Extension;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Text;

/** A line of two cells says nothing. */
@Extension
public final class BetweenLine extends Kind {
    public BetweenLine() {
        super(
                "between",
                Text.of("between line", "Zwischenlinie"),
                Text.of(
                        "Digits on a line between two circles lie strictly between the digits in the circles.",
                        "Die Ziffern auf einer Linie zwischen zwei Kreisen liegen echt zwischen den Ziffern in den Kreisen."),
                Placement.LINE);
    }

    @Override
    public void define(Clue clue, Definition definition) {
        definition.require(Lines.endsFirst(clue.cells()), new Ends(0, /* inside= */ true));
        Lines.drawWithCircles(definition, clue.cells(), Figure.GREY);
    }
}
