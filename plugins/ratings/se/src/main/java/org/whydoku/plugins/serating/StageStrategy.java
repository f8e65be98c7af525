package org.whydoku.plugins.serating;

import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;

/** A stage as a strategy. It reports the one step that the scale would take there, also when all steps are wanted. */
abstract class StageStrategy implements Strategy {
    private final Stage stage;

    StageStrategy(Stage stage) {
        this.stage = stage;
    }

    @Override
    public final Technique technique() {
        return stage.technique();
    }

    @Override
    public final void find(Board board, Findings findings) {
        BoardFinder.on(board).report(stage, findings);
    }
}
