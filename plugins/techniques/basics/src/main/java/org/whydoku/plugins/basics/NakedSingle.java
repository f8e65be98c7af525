package org.whydoku.plugins.basics;

import org.pf4j.Extension;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;

/** A cell with one candidate left takes it. */
@Extension
public final class NakedSingle implements Strategy {
    @Override
    public Technique technique() {
        return Technique.builder("naked-single", Level.EASY, 4).rank(20).build();
    }

    @Override
    public void find(Board board, Findings findings) {
        for (int cell = board.nextLoneCell(0); cell >= 0; cell = board.nextLoneCell(cell + 1)) {
            if (!findings.step()
                    .cellTruth("cell", cell)
                    .place(cell, Digits.first(board.candidates(cell)))
                    .report()) {
                return;
            }
        }
    }
}
