package org.whydoku.plugins.constraints;

import org.pf4j.Extension;
import org.whydoku.api.constraint.Automaton;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.constraint.Text;

/** A cell with an even digit. */
@Extension
public final class Even extends Kind {
    public Even() {
        super(
                "even",
                Text.of("even cell", "gerade Zelle"),
                Text.of("A grey square holds an even digit.", "Ein graues Quadrat enthält eine gerade Ziffer."),
                Placement.CELL);
    }

    @Override
    public void define(Clue clue, Definition definition) {
        definition
                .require(clue.cells(), (state, index, digit) -> digit % 2 == 0 ? state : Automaton.REJECT)
                .draw(Figure.square(Point.of(definition.grid(), clue.cells()), 0.72, Figure.GREY, Figure.NONE));
    }
}
