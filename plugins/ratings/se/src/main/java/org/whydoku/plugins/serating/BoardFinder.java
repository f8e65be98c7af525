package org.whydoku.plugins.serating;

import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.plugins.serating.grid.Meter;
import org.whydoku.plugins.serating.grid.Move;

/** The {@link Finder} that the strategies of one board share, kept in step with that board. */
final class BoardFinder {
    private final Board board;
    private final Finder finder;
    private long revision = Long.MIN_VALUE;

    private BoardFinder(Board board) {
        this.board = board;
        finder = new Finder(board.geometry());
    }

    static BoardFinder on(Board board) {
        return board.shared(BoardFinder.class, BoardFinder::new);
    }

    void report(Stage stage, Findings findings) {
        refresh();
        try {
            Move move = finder.find(stage, findings::spend);
            if (move != null) {
                StepBuilder step = findings.step();
                move.explain(finder.grid.shape, step);
                step.report();
            }
        } catch (Meter.Exhausted e) {
            // Using up the budget is how a strategy says that it gave up.
            boolean left = true;
            while (left) {
                left = findings.spend(Stage.BUDGET);
            }
        }
    }

    private void refresh() {
        if (revision == board.revision()) {
            return;
        }
        revision = board.revision();
        finder.grid.clear();
        for (int cell = 0; cell < board.geometry().cellCount(); cell++) {
            if (board.value(cell) == 0) {
                finder.grid.open(cell, board.candidates(cell), board.witnessed(cell));
            }
        }
    }
}
