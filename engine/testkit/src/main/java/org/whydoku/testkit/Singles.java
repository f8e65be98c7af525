package org.whydoku.testkit;

import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;

/** Stands in for the bundled techniques in a unit test, so that traces and paths have deductions. */
final class Singles implements Strategy {
    @Override
    public Technique technique() {
        return Technique.builder("testkit-single", Level.EASY, 4).build();
    }

    @Override
    public void find(Board board, Findings findings) {
        Geometry grid = board.geometry();
        for (int cell = 0; cell < grid.cellCount(); cell++) {
            int digits = board.candidates(cell);
            if (Digits.count(digits) == 1
                    && !findings.step()
                            .cellTruth("cell", cell)
                            .place(cell, Digits.first(digits))
                            .report()) {
                return;
            }
        }
        for (int house = 0; house < grid.houseCount(); house++) {
            for (int digit = 1; digit <= grid.size(); digit++) {
                int places = board.positions(house, digit);
                if (Integer.bitCount(places) == 1
                        && !findings.step()
                                .houseTruth("house", house, digit)
                                .place(grid.cellAt(house, Integer.numberOfTrailingZeros(places)), digit)
                                .report()) {
                    return;
                }
            }
        }
    }
}
