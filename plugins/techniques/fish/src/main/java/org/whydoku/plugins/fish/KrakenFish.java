package org.whydoku.plugins.fish;

import org.pf4j.Extension;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.CellSet;
import org.whydoku.toolkit.Places;
import org.whydoku.toolkit.links.LinkGraph;
import org.whydoku.toolkit.links.Links;

/** A basic fish that a candidate starves through chains, where a finned fish would need it to see the fins. */
@Extension
public final class KrakenFish implements Strategy {

    @Override
    public Technique technique() {
        return Technique.builder("kraken-fish", Level.EXTREME, 500).rank(60).build();
    }

    @Override
    public void find(Board board, Findings findings) {
        KrakenSearch search = board.shared(KrakenSearch.class, KrakenSearch::new);
        if (!LinkGraph.on(board, Links.PLAIN).charge(findings)) {
            return;
        }
        for (int digit = 1; digit <= board.geometry().size(); digit++) {
            CellSet doubtful = Places.on(board).doubtful(digit);
            for (int cell = doubtful.first(); cell >= 0; cell = doubtful.after(cell)) {
                if (!search.refute(Candidate.of(cell, digit), findings)) {
                    return;
                }
            }
        }
    }
}
