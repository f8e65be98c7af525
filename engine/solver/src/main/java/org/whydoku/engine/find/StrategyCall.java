package org.whydoku.engine.find;

import org.jspecify.annotations.Nullable;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.engine.guard.GuestBoard;
import org.whydoku.engine.technique.LoadedTechnique;

/** One solver's instance of a strategy, and the only place where its code is called. */
final class StrategyCall {
    final LoadedTechnique technique;

    private final Board board;
    private final @Nullable GuestBoard guest;
    private @Nullable Strategy strategy;

    StrategyCall(LoadedTechnique technique, Board board) {
        this.technique = technique;
        this.board = board;
        guest = technique.offer().origin().trusted()
                ? null
                : GuestBoard.of(board, technique.offer().origin().id());
    }

    /** Whatever this throws, other than the run's cancellation, counts as the plugin's fault. */
    void find(Findings findings) throws Throwable {
        if (guest == null) {
            search(board, findings);
        } else {
            guest.search(findings, this::search);
        }
    }

    /** Turns the plugin away for good, since a call that was given up on may go on running. */
    void evict() {
        if (guest != null) {
            guest.evict();
        }
    }

    private void search(Board seen, Findings findings) {
        if (strategy == null) {
            strategy = technique.offer().factory().get();
        }
        strategy.find(seen, findings);
    }
}
