package org.whydoku.plugins.onedigit;

import java.util.List;
import org.pf4j.Extension;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;

/** A turbot fish of a row and a column whose bases share a box. Two kites on the same bases make a dual kite. */
@Extension
public final class TwoStringKite implements Strategy {

    @Override
    public Technique technique() {
        return Technique.builder("two-string-kite", Level.HARD, 150).rank(90).build();
    }

    @Override
    public void find(Board board, Findings findings) {
        List<Turbot> kites = TurbotSearch.find(board, findings, Turbot.Shape.KITE);
        if (!TurbotSearch.report(kites, findings)) {
            return;
        }
        for (int first = 0; first < kites.size(); first++) {
            for (int second = first + 1; second < kites.size(); second++) {
                if (kites.get(first).sharesBases(kites.get(second))
                        && !reportDual(kites.get(first), kites.get(second), findings)) {
                    return;
                }
            }
        }
    }

    private static boolean reportDual(Turbot first, Turbot second, Findings findings) {
        return second.describe(first.describe(findings.step())).variant("dual").report();
    }
}
