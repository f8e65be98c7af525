package org.whydoku.plugins.generators;

import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Rating;
import org.whydoku.api.rating.RatingScale;
import org.whydoku.api.service.Services;
import org.whydoku.engine.Engine;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.generate.Order;
import org.whydoku.engine.generate.PuzzleMaker;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;

/** Runs the generators as the host does. */
final class Workshop {
    private Workshop() {}

    static Position make(Order.Builder order, long seed) {
        Catalogue catalogue =
                Catalogue.of("generators", List.of(DigGenerator::new, PatternGenerator::new, EmptyCells::new));
        Engine engine = new Engine(catalogue, fault -> {});
        Cancellation cancellation = new Cancellation();
        cancellation.allow(Duration.ofMinutes(2));
        Services services = engine.solver(engine.techniques().profile("default"), cancellation)
                .services();
        return new PuzzleMaker(order.build(), catalogue, services).make(seed, 0);
    }

    static long solutions(Position puzzle) {
        return new Counter(new Cancellation()).count(puzzle, 2);
    }

    static boolean isMinimal(Position puzzle) {
        return clueCells(puzzle).stream()
                .allMatch(cell -> solutions(puzzle.toBuilder().given(cell, 0).build()) == 2);
    }

    static BitSet clueCells(Position puzzle) {
        BitSet cells = new BitSet();
        for (int cell = 0; cell < puzzle.geometry().cellCount(); cell++) {
            cells.set(cell, puzzle.given(cell) != 0);
        }
        return cells;
    }

    static Geometry withRules(int size, String rules) {
        return Geometry.builder(size).rules(List.of(rules.split(" "))).build();
    }

    /** Stands in for the scale "se": a tenth for each empty cell. */
    private static final class EmptyCells implements RatingScale {
        @Override
        public String id() {
            return "se";
        }

        @Override
        public String description() {
            return "A tenth for each empty cell";
        }

        @Override
        public Rating rate(Position position, Map<String, String> options, Services services) {
            return new Rating((position.geometry().cellCount() - position.clueCount()) / 10.0, "", Map.of(), Map.of());
        }
    }
}
