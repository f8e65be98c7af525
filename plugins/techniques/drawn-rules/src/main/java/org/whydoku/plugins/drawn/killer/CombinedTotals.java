package org.whydoku.plugins.drawn.killer;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.general.CombinedConstraints;
import org.whydoku.plugins.drawn.rules.Rules;
import org.whydoku.plugins.drawn.rules.Totals;

/** A derived total and a constraint that get in each other's way. */
@Extension
public final class CombinedTotals implements Strategy {
    private static final int MOST_CELLS = 4;

    @Override
    public Technique technique() {
        return Technique.builder("combined-totals", Level.VERY_HARD, 140)
                .rank(2)
                .forKinds("cage")
                .build();
    }

    @Override
    public void find(Board board, Findings findings) {
        Rules rules = Rules.of(board);
        CombinedConstraints.pairs(
                rules,
                Totals.of(rules).all().stream()
                        .filter(total -> total.cells.length <= MOST_CELLS)
                        .toList(),
                rules.open(),
                findings);
    }
}
