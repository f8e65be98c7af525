package org.whydoku.plugins.constraints;

import org.pf4j.Extension;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.constraint.Text;

/** Usually one of the two long diagonals, which is then a house. */
@Extension
public final class SingleDiagonal extends Kind {
    public SingleDiagonal() {
        super(
                "single-diagonal",
                Text.of("diagonal", "Diagonale"),
                Text.of(
                        "Digits do not repeat on a marked diagonal.",
                        "Auf einer markierten Diagonale wiederholt sich keine Ziffer."),
                Placement.DIAGONAL);
    }

    @Override
    public void define(Clue clue, Definition definition) {
        Point[] points = Point.along(definition.grid(), clue.cells());
        Point first = points[0];
        Point last = points[points.length - 1];
        Point[] corners = {first.towards(last, -Math.sqrt(0.5)), last.towards(first, -Math.sqrt(0.5))};
        definition.distinct(clue.cells()).draw(Figure.line(corners, 0.04, "blue"));
    }
}
