package org.whydoku.engine.find;

import org.jspecify.annotations.Nullable;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.engine.guard.GuestBoard;
import org.whydoku.engine.guard.Watch;
import org.whydoku.engine.technique.LoadedTechnique;

/** One thread's instance of a strategy, and the only place where its code is called. */
final class StrategyCall {
    private final LoadedTechnique technique;
    private @Nullable Strategy strategy;

    StrategyCall(LoadedTechnique technique) {
        this.technique = technique;
    }

    /** Whatever this throws, other than the run's cancellation, counts as the plugin's fault. */
    void find(Board board, Findings findings) throws Throwable {
        if (technique.offer().origin().trusted()) {
            search(board, findings);
        } else {
            searchWatched(board, findings);
        }
    }

    private void searchWatched(Board board, Findings findings) throws Throwable {
        GuestBoard guest = GuestBoard.of(board, technique.offer().origin().id());
        try {
            Watch.run(Watch.patience(), () -> {
                search(guest, guest.fence(findings));
                return null;
            });
        } catch (Watch.AbandonedException abandoned) {
            guest.evict();
            throw abandoned;
        }
    }

    private void search(Board board, Findings findings) {
        if (strategy == null) {
            strategy = technique.offer().factory().get();
        }
        strategy.find(board, findings);
    }
}
