package org.whydoku.plugins.basics;

import org.pf4j.Extension;
import org.whydoku.api.grid.Digits;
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
        int house = nextHouse(board, -1);
        while (house >= 0) {
            int cell = lastCell(board, house);
            if (!findings.step()
                    .markHouse("house", house)
                    .cellTruth("cell", cell)
                    .place(cell, Digits.first(board.missing(house)))
                    .report()) {
                return;
            }
            house = nextHouse(board, cell);
        }
    }

    /** Returns the full house whose empty cell is the next in reading order, or -1. */
    private static int nextHouse(Board board, int afterCell) {
        int next = -1;
        int nextCell = Integer.MAX_VALUE;
        for (int house = 0; house < board.geometry().houseCount(); house++) {
            int cell = Digits.count(board.missing(house)) == 1 ? lastCell(board, house) : -1;
            if (cell > afterCell && cell < nextCell) {
                next = house;
                nextCell = cell;
            }
        }
        return next;
    }

    /** Returns where the one missing digit goes, or -1 if a mistake has left it no place. */
    private static int lastCell(Board board, int house) {
        int places = board.positions(house, Digits.first(board.missing(house)));
        return places == 0 ? -1 : board.geometry().cellAt(house, Integer.numberOfTrailingZeros(places));
    }
}
