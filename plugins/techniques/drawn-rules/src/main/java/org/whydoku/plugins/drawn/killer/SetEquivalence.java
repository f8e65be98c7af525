package org.whydoku.plugins.drawn.killer;

import java.util.List;
import java.util.stream.IntStream;
import org.pf4j.Extension;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.rules.Families;
import org.whydoku.plugins.drawn.rules.Rule;
import org.whydoku.plugins.drawn.rules.Rules;
import org.whydoku.plugins.drawn.rules.Totals;

/** The Phistomefel ring and its relatives: two sets of cells with the same digits, and so with the same total. */
@Extension
public final class SetEquivalence implements Strategy {
    private record Rings(List<Leftovers> all) {}

    @Override
    public Technique technique() {
        return Technique.builder("set-equivalence", Level.VERY_HARD, 200)
                .rank(1)
                .forKinds("cage")
                .build();
    }

    @Override
    public void find(Board board, Findings findings) {
        Rules rules = Rules.of(board);
        for (Rule rule : Totals.of(rules).from(Totals.Origin.RING)) {
            if (rules.canNarrow(rule) && !TotalStrategy.narrow(rules, rule, findings)) {
                return;
            }
        }
        for (Leftovers ring : board.shared(Rings.class, SetEquivalence::rings).all()) {
            if (!ring.report(findings)) {
                return;
            }
        }
    }

    private static Rings rings(Board board) {
        return new Rings(Families.rings(board.geometry()).stream()
                .map(factors -> new Leftovers(board, houses(factors, 1), houses(factors, -1)))
                .toList());
    }

    private static int[] houses(int[] factors, int factor) {
        return IntStream.range(0, factors.length)
                .filter(house -> factors[house] == factor)
                .toArray();
    }
}
