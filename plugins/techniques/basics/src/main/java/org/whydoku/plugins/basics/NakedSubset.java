package org.whydoku.plugins.basics;

import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.toolkit.Bits;
import org.whydoku.toolkit.Overlap;
import org.whydoku.toolkit.Steps;
import org.whydoku.toolkit.UnionSearch;

/** As many cells of a house as they have candidates between them use those digits up. */
abstract class NakedSubset implements Strategy {
    private final int size;
    private final UnionSearch search = new UnionSearch();

    NakedSubset(int size) {
        this.size = size;
    }

    @Override
    public final void find(Board board, Findings findings) {
        Geometry grid = board.geometry();
        for (int house = 0; house < grid.houseCount(); house++) {
            if (Digits.count(board.missing(house)) < size) {
                continue;
            }
            for (int index = 0; index < grid.size(); index++) {
                search.masks()[index] = board.candidates(grid.cellAt(house, index));
            }
            search.start(grid.size(), size, 1);
            while (search.next()) {
                if (!report(board, findings.step(), house)) {
                    return;
                }
            }
            if (!findings.spend(search.work())) {
                return;
            }
        }
    }

    /** The cells may lie in a second house too, which then loses the digits as well. */
    private boolean report(Board board, StepBuilder step, int house) {
        Geometry grid = board.geometry();
        int first = grid.cellAt(house, Integer.numberOfTrailingZeros(search.chosen()));
        boolean any = false;
        for (int each = 0; each < grid.houseCountOf(first); each++) {
            int shared = grid.houseOf(first, each);
            int members = Overlap.of(grid, house, search.chosen(), shared);
            if (members != 0 && shared < house) {
                return true;
            }
            boolean loses = false;
            for (int index = 0; members != 0 && index < grid.size(); index++) {
                int cell = grid.cellAt(shared, index);
                if ((members & (1 << index)) == 0 && (board.candidates(cell) & search.union()) != 0) {
                    step.eliminateAll(cell, search.union());
                    loses = true;
                }
            }
            // One house's links prove it all; a second set of them would spoil the count.
            if (loses && !any) {
                Steps.houseLinks(step, "house", shared, search.union());
            }
            if (loses) {
                step.markHouse("house", shared);
            }
            any |= loses;
        }
        for (int place : Bits.indexes(any ? search.chosen() : 0)) {
            step.cellTruth("subset", grid.cellAt(house, place));
        }
        return step.report();
    }
}
