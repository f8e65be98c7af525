package org.whydoku.plugins.basics;

import org.pf4j.Extension;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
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
        Geometry grid = board.geometry();
        for (int cell = 0; cell < grid.cellCount(); cell++) {
            int house = Digits.count(board.candidates(cell)) == 1 ? houseThatLacksOnly(board, cell) : -1;
            if (house >= 0) {
                StepBuilder step = findings.step().markHouse("house", house);
                for (int index = 0; index < grid.size(); index++) {
                    step.markCell("house", grid.cellAt(house, index));
                }
                if (!step.cellTruth("cell", cell)
                        .place(cell, Digits.first(board.candidates(cell)))
                        .report()) {
                    return;
                }
            }
        }
    }

    private static int houseThatLacksOnly(Board board, int cell) {
        Geometry grid = board.geometry();
        for (int each = 0; each < grid.houseCountOf(cell); each++) {
            int house = grid.houseOf(cell, each);
            int empty = 0;
            for (int index = 0; index < grid.size() && empty < 2; index++) {
                empty += board.value(grid.cellAt(house, index)) == 0 ? 1 : 0;
            }
            if (empty == 1) {
                return house;
            }
        }
        return -1;
    }
}
