package org.whydoku.plugins.basics;

import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.toolkit.Bits;
import org.whydoku.toolkit.Steps;
import org.whydoku.toolkit.UnionSearch;

/** As many digits as they have places in a house between them fill those cells. */
abstract class HiddenSubset implements Strategy {
    private final int size;
    private final UnionSearch search = new UnionSearch();

    HiddenSubset(int size) {
        this.size = size;
    }

    @Override
    public final void find(Board board, Findings findings) {
        Geometry grid = board.geometry();
        for (int house = 0; house < grid.houseCount(); house++) {
            // A subset that takes up all that is left of a house removes nothing from it.
            if (Digits.count(board.missing(house)) <= size) {
                continue;
            }
            for (int digit = 1; digit <= grid.size(); digit++) {
                search.masks()[digit - 1] = board.positions(house, digit);
            }
            search.start(grid.size(), size, 1);
            while (search.next()) {
                if (!report(grid, findings.step(), house)) {
                    return;
                }
            }
            if (!findings.spend(search.work())) {
                return;
            }
        }
    }

    private boolean report(Geometry grid, StepBuilder step, int house) {
        int digits = search.chosen();
        Steps.houseTruths(step, "house", house, digits);
        for (int place : Bits.indexes(search.union())) {
            int cell = grid.cellAt(house, place);
            step.cellLink("subset", cell).markCandidates("subset", cell, digits).eliminateAll(cell, ~digits);
        }
        return step.report();
    }
}
