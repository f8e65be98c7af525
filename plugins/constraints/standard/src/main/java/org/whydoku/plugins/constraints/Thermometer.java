package org.whydoku.plugins.constraints;

import org.pf4j.Extension;
import org.whydoku.api.constraint.Automaton;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.constraint.Text;

/** A branching thermometer is one clue for each path from the bulb. */
@Extension
public final class Thermometer implements ConstraintKind {
    @Override
    public String id() {
        return "thermometer";
    }

    @Override
    public Text name() {
        return Text.of("thermometer", "Thermometer");
    }

    @Override
    public Text rule() {
        return Text.of(
                "Digits on a thermometer rise from its bulb.",
                "Auf einem Thermometer steigen die Ziffern vom Kolben aus.");
    }

    @Override
    public Placement placement() {
        return Placement.LINE;
    }

    @Override
    public void define(Clue clue, Definition definition) {
        Point[] points = Point.along(definition.grid(), clue.cells());
        definition
                .distinct(clue.cells())
                .require(clue.cells(), (last, index, digit) -> digit > last ? digit : Automaton.REJECT)
                .draw(Figure.line(points, 0.28, Figure.GREY))
                .draw(Figure.circle(points[0], 0.76, Figure.GREY, Figure.NONE));
    }
}
