package org.whydoku.plugins.constraints;

import org.pf4j.Extension;
import org.whydoku.api.constraint.Automaton;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.constraint.Text;

/** A thermometer on which a digit may repeat. */
@Extension
public final class SlowThermometer extends Kind {
    public SlowThermometer() {
        super(
                "slow-thermometer",
                Text.of("slow thermometer", "langsames Thermometer"),
                Text.of(
                        "Digits on an orange thermometer never fall from its bulb.",
                        "Auf einem orangen Thermometer fallen die Ziffern vom Kolben aus nie."),
                Placement.LINE);
    }

    @Override
    public void define(Clue clue, Definition definition) {
        Point[] points = Point.along(definition.grid(), clue.cells());
        definition
                .require(clue.cells(), (last, index, digit) -> digit >= last ? digit : Automaton.REJECT)
                .draw(Figure.line(points, 0.28, "orange"))
                .draw(Figure.circle(points[0], 0.76, "orange", Figure.NONE));
    }
}
