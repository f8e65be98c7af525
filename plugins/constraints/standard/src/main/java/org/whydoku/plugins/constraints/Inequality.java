package org.whydoku.plugins.constraints;

import org.pf4j.Extension;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.constraint.Text;

/** The first cell holds the larger digit. */
@Extension
public final class Inequality extends Kind {
    public Inequality() {
        super(
                "inequality",
                Text.of("inequality", "Ungleichung"),
                Text.of(
                        "The sign between two cells points to the smaller digit.",
                        "Das Zeichen zwischen zwei Zellen zeigt zur kleineren Ziffer."),
                Placement.PAIR);
    }

    @Override
    public void define(Clue clue, Definition definition) {
        int[] cells = clue.cells();
        Point larger = Point.of(definition.grid(), cells[0]);
        Point middle = Point.of(definition.grid(), cells);
        definition
                .distinct(cells)
                .relate(cells[0], cells[1], (first, second) -> first > second)
                .draw(Figure.circle(middle, 0.3, Figure.PAPER, Figure.NONE).over())
                .draw(Edges.chevron(middle.towards(larger, -0.055), larger));
    }
}
