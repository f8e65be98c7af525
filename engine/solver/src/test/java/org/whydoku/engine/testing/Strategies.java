package org.whydoku.engine.testing;

import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.engine.catalogue.Offer;
import org.whydoku.engine.catalogue.Origin;

/** Strategies written in a line, as bundled or as installed plugins. */
public final class Strategies {
    /** Naked singles solve it. */
    public static final String EASY = "12.43.1..14.4.21";

    public static final String HARD =
            "...5.97.1.3..1...4..734..6..8......37..........6....7..95.3....4........8..9.76..";

    private record Scripted(Technique technique, BiConsumer<Board, Findings> search) implements Strategy {
        @Override
        public void find(Board board, Findings findings) {
            search.accept(board, findings);
        }
    }

    private Strategies() {}

    public static Offer<Strategy> singles() {
        return bundled(Technique.builder("single", Level.EASY, 1).rank(10).build(), Strategies::findSingles);
    }

    public static void findSingles(Board board, Findings findings) {
        for (int cell = 0; cell < board.geometry().cellCount(); cell++) {
            int digits = board.candidates(cell);
            if (Digits.count(digits) == 1
                    && !findings.step()
                            .cellTruth("cell", cell)
                            .place(cell, Digits.first(digits))
                            .report()) {
                return;
            }
        }
    }

    public static Offer<Strategy> bundled(Technique technique, BiConsumer<Board, Findings> search) {
        return offer(new Origin("bundled", "1.0.0", true), technique, search);
    }

    /** Returns a technique of the plugin "guest", which is tried before the singles. */
    public static Offer<Strategy> installed(String id, BiConsumer<Board, Findings> search) {
        return offer(new Origin("guest", "1.0.0", false), early(id), search);
    }

    public static Technique early(String id) {
        return Technique.builder(id, Level.EASY, 1).rank(0).build();
    }

    private static Offer<Strategy> offer(Origin origin, Technique technique, BiConsumer<Board, Findings> search) {
        Supplier<Strategy> factory = () -> new Scripted(technique, search);
        return new Offer<>(origin, factory.get(), factory);
    }
}
