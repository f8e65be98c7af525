package org.whydoku.plugins.constraints;

import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.constraint.Text;

/** A cell that is above, or below, each neighbour that is not of its own kind. */
abstract class Fortress extends Kind {
    private final boolean above;

    Fortress(String id, Text name, Text rule, boolean above) {
        super(id, name, rule, Placement.CELL);
        this.above = above;
    }

    @Override
    public void define(Clue clue, Definition definition) {
        int cell = clue.cells()[0];
        Point centre = Point.of(definition.grid(), cell);
        definition.draw(Figure.square(centre, 1, Figure.GREY, Figure.NONE));
        for (int neighbour : Edges.neighbours(definition.grid(), cell)) {
            if (!definition.clues().contains(Clue.of(id(), neighbour))) {
                Point beyond = Point.of(definition.grid(), neighbour);
                definition.relate(cell, neighbour, (own, other) -> above ? own > other : own < other);
                definition.draw(Edges.chevron(centre.towards(beyond, above ? 0.46 : 0.35), above ? centre : beyond));
            }
        }
    }
}
