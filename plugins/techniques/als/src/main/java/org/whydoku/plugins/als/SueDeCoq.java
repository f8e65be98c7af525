package org.whydoku.plugins.als;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;

/** Cells where two houses cross, and companions in each house, have just as many digits as they are cells. */
@Extension
public final class SueDeCoq implements Strategy {
    @Override
    public Technique technique() {
        return Techniques.veryHard("sue-de-coq", 250, 50);
    }

    @Override
    public void find(Board board, Findings findings) {
        Pattern.reportSmallestFirst(
                board.shared(SueDeCoqSearch.class, SueDeCoqSearch::new).find(findings), findings);
    }
}
