package org.whydoku.testkit;

import java.util.List;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.constraint.Parameter;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.constraint.Text;

/** A killer cage, so that a strategy meets constraints even where no kind is loaded. */
final class SampleCage implements ConstraintKind {
    @Override
    public String id() {
        return "cage";
    }

    @Override
    public Text name() {
        return Text.of("cage");
    }

    @Override
    public Text rule() {
        return Text.of("Digits in a cage differ, and make its total.");
    }

    @Override
    public Placement placement() {
        return Placement.AREA;
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(Parameter.required("sum", Text.of("sum"), "10"));
    }

    @Override
    public void define(Clue clue, Definition definition) {
        definition
                .distinct(clue.cells())
                .total(clue.cells(), clue.number("sum"))
                .draw(Figure.cage(Point.along(definition.grid(), clue.cells()), clue.text("sum")));
    }
}
