package org.whydoku.plugins.basics;

import org.pf4j.Extension;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;

/** The last empty cell of a house takes the one digit that the house lacks. */
@Extension
public final class FullHouse implements Strategy {
    @Override
    public Technique technique() {
        return Technique.builder("full-house", Level.EASY, 4).rank(10).build();
    }

    @Override
    public void find(Board board, Findings findings) {
        for (int cell = board.nextLoneCell(0); cell >= 0; cell = board.nextLoneCell(cell + 1)) {
            int house = fullHouseOf(board, cell);
            if (house >= 0
                    && !findings.step()
                            .markHouse("house", house)
                            .cellTruth("cell", cell)
                            .place(cell, Digits.first(board.missing(house)))
                            .report()) {
                return;
            }
        }
    }

    /** Returns the first of the cell's houses that lacks only one digit, or -1. */
    private static int fullHouseOf(Board board, int cell) {
        Geometry grid = board.geometry();
        for (int index = 0; index < grid.houseCountOf(cell); index++) {
            if (Digits.count(board.missing(grid.houseOf(cell, index))) == 1) {
                return grid.houseOf(cell, index);
            }
        }
        return -1;
    }
}
