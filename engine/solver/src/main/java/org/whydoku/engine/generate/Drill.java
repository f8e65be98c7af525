package org.whydoku.engine.generate;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.Services;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;
import org.whydoku.engine.Engine;
import org.whydoku.engine.solve.StepSurvey;
import org.whydoku.engine.technique.Techniques;
import org.whydoku.engine.trace.Step;
import org.whydoku.search.Cancellation;

/** Makes positions in which to practise a technique, and tells how they arose. */
public final class Drill {
    private static final Duration TIME_TO_ISOLATE = Duration.ofMillis(1500);

    private Drill() {}

    /**
     * Makes one that the basics and the technique finish, if such a puzzle turns up soon, and else any.
     *
     * @param grid an order for the grid and the level, to which the technique is added
     * @throws IllegalArgumentException with a message for the user, if the order cannot be met
     */
    public static Position make(
            Engine engine, Order.Builder grid, String technique, long seed, Cancellation cancellation) {
        grid.keyPositionOnly(true);
        if (engine.techniques().get(technique).source().level() != Level.EXTREME) {
            Cancellation soon = new Cancellation();
            soon.allow(TIME_TO_ISOLATE);
            try {
                return make(
                        engine,
                        grid.techniques(List.of(technique), Demand.ISOLATED).build(),
                        seed,
                        soon);
            } catch (CancellationException notSoon) {
                cancellation.check();
            }
        }
        return make(engine, grid.techniques(List.of(technique), Demand.USED).build(), seed, cancellation);
    }

    /** Returns the steps from the puzzle as set to a practice position; nothing if it is not one for this technique. */
    public static Optional<List<Step>> leadTo(
            Position position, Engine engine, String technique, Cancellation cancellation) {
        for (Demand demand : List.of(Demand.ISOLATED, Demand.USED)) {
            List<String> route = new Practice(List.of(technique), demand, services(engine, cancellation))
                    .route().stream().map(Technique::id).toList();
            StepSurvey survey = new StepSurvey(
                    engine.solver(engine.techniques().ordered("", route), cancellation), position.puzzle());
            List<Step> lead = new ArrayList<>();
            while (canReach(survey.board().snapshot(), position)) {
                if (survey.board().snapshot().equals(position)) {
                    return Optional.of(lead);
                }
                Optional<Step> next = survey.next();
                if (next.isEmpty()) {
                    break;
                }
                survey.board().apply(next.get().placements(), next.get().eliminations());
                lead.add(next.get());
            }
        }
        return Optional.empty();
    }

    private static boolean canReach(Position from, Position to) {
        return IntStream.range(0, from.geometry().cellCount())
                .allMatch(cell -> (to.candidates(cell) & ~from.candidates(cell)) == 0);
    }

    private static Position make(Engine engine, Order order, long seed, Cancellation cancellation) {
        PuzzleMaker maker = new PuzzleMaker(order, engine.catalogue(), services(engine, cancellation));
        return maker.keyPosition(maker.make(seed, 0));
    }

    private static Services services(Engine engine, Cancellation cancellation) {
        return engine.solver(engine.techniques().profile(Techniques.DEFAULT_PROFILE), cancellation)
                .services();
    }
}
