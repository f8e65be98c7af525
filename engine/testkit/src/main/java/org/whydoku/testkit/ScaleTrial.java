package org.whydoku.testkit;

import java.util.List;
import java.util.Map;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Rating;
import org.whydoku.engine.Engine;
import org.whydoku.engine.guard.Watch;
import org.whydoku.search.Cancellation;

/** Tries a rating scale: a puzzle's rating must repeat, and all ratings must fit in one table. */
final class ScaleTrial {
    /** A rating that can be compared with another. */
    private record Rated(double value, String text, Map<String, Object> fields, Map<String, Integer> uses) {}

    private ScaleTrial() {}

    static Trial run(GuardedTrial trial, String id, List<Position> puzzles) {
        List<String> columns = null;
        for (Position puzzle : puzzles) {
            Rated rated =
                    trial.twice(puzzle, engine -> rate(engine, id, puzzle)).orElse(null);
            if (rated == null) {
                continue;
            }
            List<String> keys = List.copyOf(rated.fields().keySet());
            if (columns != null && !columns.equals(keys)) {
                trial.wrong("gave the fields " + keys + ", and " + columns + " for another puzzle", puzzle);
            }
            if (!Double.isFinite(rated.value())) {
                trial.wrong("gave the value " + rated.value(), puzzle);
            }
            columns = keys;
        }
        return trial.tally.finish("rated no puzzle");
    }

    private static Rated rate(Engine engine, String id, Position puzzle) {
        Cancellation cancellation = new Cancellation();
        cancellation.allow(Watch.patience().multipliedBy(2));
        Rating rating = engine.solver(cancellation).rate(id, puzzle, Map.of());
        return new Rated(rating.value(), rating.text(), rating.fields(), rating.uses());
    }
}
