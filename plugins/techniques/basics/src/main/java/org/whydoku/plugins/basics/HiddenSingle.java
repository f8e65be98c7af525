package org.whydoku.plugins.basics;

import org.pf4j.Extension;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.Bits;

/** A digit with one place left in a house goes there. */
@Extension
public final class HiddenSingle implements Strategy {
    @Override
    public Technique technique() {
        return Technique.builder("hidden-single", Level.EASY, 14).rank(30).build();
    }

    @Override
    public void find(Board board, Findings findings) {
        Geometry grid = board.geometry();
        int lines = 2 * grid.size();
        for (int turn = 0; turn < grid.houseCount(); turn++) {
            // Boxes come first, since that is where people see a hidden single soonest.
            int house = turn + lines - (turn + lines < grid.houseCount() ? 0 : grid.houseCount());
            for (int digit : Bits.digits(board.loneDigits(house))) {
                int cell = grid.cellAt(house, Integer.numberOfTrailingZeros(board.positions(house, digit)));
                if (!findings.step()
                        .houseTruth("house", house, digit)
                        .place(cell, digit)
                        .report()) {
                    return;
                }
            }
        }
    }
}
