package org.whydoku.testkit;

import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;
import org.whydoku.engine.Engine;
import org.whydoku.engine.generate.Order;
import org.whydoku.engine.generate.PuzzleMaker;
import org.whydoku.search.Cancellation;

/** Tries a generator on orders of several sizes and symmetries: a seed must give the same puzzle each time. */
final class GeneratorTrial {
    private static final Duration TIME_FOR_A_PUZZLE = Duration.ofSeconds(2);

    private GeneratorTrial() {}

    static Trial run(GuardedTrial trial, String id, long seed) {
        List<Geometry> grids = List.of(
                Geometry.of(4),
                Geometry.of(6),
                Geometry.classic(),
                Geometry.builder(9).rules(List.of(Rules.DIAGONAL)).build());
        for (Geometry grid : grids) {
            for (String symmetry : List.of("none", "rotational")) {
                Order order = Order.builder(grid)
                        .symmetry(symmetry)
                        .generator(id, Map.of())
                        .build();
                trial.twice(Position.builder(grid).build(), engine -> make(engine, order, seed));
            }
        }
        BitSet pattern = new BitSet();
        Geometry small = Geometry.of(6);
        for (int cell = 0; cell < small.cellCount(); cell++) {
            pattern.set(cell, (small.row(cell) + small.column(cell)) % 2 == 0);
        }
        Order patterned =
                Order.builder(small).pattern(pattern).generator(id, Map.of()).build();
        trial.twice(Position.builder(small).build(), engine -> make(engine, patterned, seed));
        return trial.tally.finish(
                "made no puzzle for any of the plain orders, in " + TIME_FOR_A_PUZZLE.toSeconds() + " s each");
    }

    private static Position make(Engine engine, Order order, long seed) {
        Cancellation cancellation = new Cancellation();
        cancellation.allow(TIME_FOR_A_PUZZLE);
        return new PuzzleMaker(
                        order, engine.catalogue(), engine.solver(cancellation).services())
                .make(seed, 0);
    }
}
