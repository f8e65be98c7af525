package org.whydoku.plugins.exotic;

import java.util.ArrayList;
import java.util.List;
import org.pf4j.Extension;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;

/** Two base cells whose digits, whichever they are, must come again in two target cells. See {@link Exocet}. */
@Extension
public final class JuniorExocet implements Strategy {
    private static final long BUDGET = 2_000_000;

    @Override
    public Technique technique() {
        return Technique.builder("junior-exocet", Level.EXTREME, 450)
                .rank(20)
                .budget(BUDGET)
                .build();
    }

    @Override
    public void find(Board board, Findings findings) {
        if (board.geometry().boxHeight() == 0) {
            return;
        }
        List<Exocet> found = new ArrayList<>();
        new ExocetSearch(board, true).collect(findings, found);
        new ExocetSearch(board, false).collect(findings, found);
        for (ExocetInferences.Kind kind : ExocetInferences.KINDS) {
            for (Exocet exocet : found) {
                if (!new ExocetInferences(board, findings, exocet).report(kind)) {
                    return;
                }
            }
        }
        for (int first = 0; first < found.size() && findings.spend(found.size()); first++) {
            for (Exocet second : found.subList(first + 1, found.size())) {
                if (!DoubleExocet.report(board, findings, found.get(first), second)) {
                    return;
                }
            }
        }
    }
}
