package org.whydoku.engine;

import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.export.Report;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Purpose;
import org.whydoku.api.strategy.Level;
import org.whydoku.engine.catalogue.Scales;
import org.whydoku.engine.io.Adviser;
import org.whydoku.engine.solve.Solver;
import org.whydoku.search.Cancellation;

/** Answers a format's questions with the default techniques. The engine is made only if one is asked. For one thread. */
public final class SolverAdviser implements Adviser {
    private static final Duration TIME_FOR_A_PUZZLE = Duration.ofSeconds(60);

    private record Tools(Engine engine, Solver solver) {}

    private final Supplier<Engine> engines;
    private final Cancellation cancellation = new Cancellation();
    private @Nullable Tools tools;

    public SolverAdviser(Supplier<Engine> engines) {
        this.engines = engines;
    }

    @Override
    public @Nullable Level level(Position puzzle) {
        Tools ready = tools();
        try {
            return Scales.serving(Purpose.LEVEL, ready.engine().catalogue())
                    .map(scale -> ready.solver().rate(scale, puzzle, Map.of()))
                    .flatMap(rating -> Level.byId(String.valueOf(rating.fields().get("level"))))
                    .orElse(null);
        } catch (IllegalArgumentException | CancellationException unrated) {
            return null;
        }
    }

    @Override
    public @Nullable Report explain(Position position, Locale locale) {
        Tools ready = tools();
        try {
            return ready.engine().narrator(locale).report(ready.solver().explain(position, false));
        } catch (CancellationException late) {
            return null;
        }
    }

    private Tools tools() {
        if (tools == null) {
            Engine engine = engines.get();
            tools = new Tools(engine, engine.solver(cancellation));
        }
        cancellation.allow(TIME_FOR_A_PUZZLE);
        return tools;
    }
}
