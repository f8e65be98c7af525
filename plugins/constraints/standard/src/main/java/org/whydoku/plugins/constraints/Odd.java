package org.whydoku.plugins.constraints;

import org.pf4j.Extension;
import org.whydoku.api.constraint.Automaton;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.constraint.Text;

/** A cell with an odd digit. */
@Extension
public final class Odd extends Kind {
    public Odd() {
        super(
                "odd",
                Text.of("odd cell", "ungerade Zelle"),
                Text.of("A grey circle holds an odd digit.", "Ein grauer Kreis enthält eine ungerade Ziffer."),
                Placement.CELL);
    }

    @Override
    public void define(Clue clue, Definition definition) {
        definition
                .require(clue.cells(), (state, index, digit) -> digit % 2 == 1 ? state : Automaton.REJECT)
                .draw(Figure.circle(Point.of(definition.grid(), clue.cells()), 0.76, Figure.GREY, Figure.NONE));
    }
}
