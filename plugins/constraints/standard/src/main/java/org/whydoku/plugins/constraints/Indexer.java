package org.whydoku.plugins.constraints;

import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.constraint.Text;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;

/** A cell whose digit says where in a house the number of its own place stands. */
abstract class Indexer extends Kind {
    private final String colour;

    Indexer(String id, Text name, Text rule, String colour) {
        super(id, name, rule, Placement.CELL);
        this.colour = colour;
    }

    /** Returns the house along which the cell points. */
    abstract int house(Geometry grid, int cell);

    @Override
    public void define(Clue clue, Definition definition) {
        Geometry grid = definition.grid();
        int cell = clue.cells()[0];
        int house = house(grid, cell);
        int own = grid.indexIn(house, cell) + 1;
        for (int place : Digits.toArray(Digits.all(grid.size()) & ~Digits.of(own))) {
            // The house holds the number only once, so the rule also holds the other way round.
            definition.relate(
                    cell, grid.cellAt(house, place - 1), (pointer, digit) -> (pointer == place) == (digit == own));
        }
        definition.draw(Figure.square(Point.of(grid, cell), 1, colour, Figure.NONE));
    }
}
