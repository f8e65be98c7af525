package org.whydoku.testkit;

import java.util.List;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Constraint;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.Engine;
import org.whydoku.engine.json.PositionJson;

/** Tries a kind of constraint: a clue's definition must repeat, be drawn, and open again without the plugin. */
final class KindTrial {
    private static final int CLUES_FOR_EACH_GRID = 6;
    private static final List<Integer> SIZES_PLACED_ON = List.of(6, 9);

    private KindTrial() {}

    static Trial run(GuardedTrial trial, ConstraintKind kind, long seed) {
        RandomClues clues = new RandomClues(seed);
        for (Geometry grid : SamplePositions.geometries()) {
            for (int count = 0; count < CLUES_FOR_EACH_GRID; count++) {
                Clue clue = clues.any(kind, grid);
                trial.twice(Position.builder(grid).build(), engine -> PositionJson.write(defined(engine, grid, clue)))
                        .map(PositionJson::read)
                        .ifPresent(stored -> judge(trial, kind, stored));
            }
        }
        for (int size : SIZES_PLACED_ON) {
            Geometry grid = Geometry.of(size);
            Position empty = Position.builder(grid).build();
            GuardedTrial.Use<Geometry> placing = engine -> placed(engine, kind.id(), grid, seed);
            trial.once(empty, placing).ifPresent(first -> trial.again(empty, placing, first));
        }
        return trial.tally.finish("refused every clue; give its parameters typical examples");
    }

    private static Position defined(Engine engine, Geometry grid, Clue clue) {
        return Position.builder(engine.catalogue().kinds().constrain(grid, List.of(clue)))
                .build();
    }

    /** Has the kind read clues off a full grid, as a generator would. */
    private static Geometry placed(Engine engine, String id, Geometry grid, long seed) {
        List<ConstraintKind> guarded = engine.catalogue().kinds().all().stream()
                .filter(kind -> kind.id().equals(id))
                .toList();
        return new RandomClues(seed).constrained(grid, guarded, CLUES_FOR_EACH_GRID);
    }

    private static void judge(GuardedTrial trial, ConstraintKind kind, Position stored) {
        Constraint constraint = stored.geometry().constraints().get(0);
        if (constraint.figures().isEmpty() && kind.placement() != Placement.GRID) {
            trial.wrong("draws nothing for " + constraint + ", so no player could see it", stored);
        }
        if (constraint.name().toString().isBlank()
                || constraint.rule().toString().isBlank()) {
            trial.wrong("has no name or no rule in words for " + constraint, stored);
        }
    }
}
