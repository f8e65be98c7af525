package org.whydoku.plugins.uniqueness;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.uniqueness.DeadlyPattern;
import org.whydoku.toolkit.uniqueness.LoopSearch;

/** A deadly pattern of two digits in six or more cells, with the types 1 to 4 of a rectangle. */
@Extension
public final class UniqueLoop implements Strategy {

    @Override
    public Technique technique() {
        return Technique.builder("unique-loop", Level.HARD, 150)
                .rank(230)
                .assumesUniqueness()
                .budget(2_000_000)
                .build();
    }

    @Override
    public void find(Board board, Findings findings) {

        LoopSearch.on(board).search(findings, loop -> apply(loop, findings));
    }

    private static boolean apply(DeadlyPattern loop, Findings findings) {
        return GuardianRules.oneCell(loop, findings, null) && GuardianRules.severalCells(loop, findings);
    }
}
