package org.whydoku.engine.generate;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.Services;
import org.whydoku.api.strategy.Level;
import org.whydoku.engine.Engine;
import org.whydoku.engine.solve.StepSurvey;
import org.whydoku.engine.technique.Techniques;
import org.whydoku.engine.trace.Step;
import org.whydoku.search.Cancellation;

/**
 * A position in which to practise a technique.
 *
 * @param lead the steps from the puzzle as set to the position
 */
public record Drill(Position puzzle, List<Step> lead, Position position) {
    private static final Duration TIME_TO_ISOLATE = Duration.ofMillis(1500);

    /**
     * Makes one that the basics and the technique finish, if such a puzzle turns up soon, and else any.
     *
     * @param grid an order for the grid and the level, to which the technique is added
     * @throws IllegalArgumentException with a message for the user, if the order cannot be met
     */
    public static Drill make(
            Engine engine, Order.Builder grid, String technique, long seed, Cancellation cancellation) {
        grid.keyPositionOnly(true);
        Cancellation soon = new Cancellation();
        soon.allow(TIME_TO_ISOLATE);
        try {
            if (engine.techniques().get(technique).source().level() != Level.EXTREME) {
                return make(
                        engine,
                        grid.techniques(List.of(technique), Demand.ISOLATED).build(),
                        seed,
                        soon);
            }
        } catch (CancellationException notSoon) {
            cancellation.check();
        }
        return make(engine, grid.techniques(List.of(technique), Demand.USED).build(), seed, cancellation);
    }

    /** Makes the first of a seed for an order that names a technique. */
    public static Drill make(Engine engine, Order order, long seed, Cancellation cancellation) {
        Techniques techniques = engine.techniques();
        Services services = engine.solver(techniques.profile(Techniques.DEFAULT_PROFILE), cancellation)
                .services();
        PuzzleMaker maker = new PuzzleMaker(order, engine.catalogue(), services);
        Position puzzle = maker.make(seed, 0);
        Position key = maker.keyPosition(puzzle);
        StepSurvey survey = new StepSurvey(engine.solver(techniques.ordered("", maker.route()), cancellation), puzzle);
        List<Step> lead = new ArrayList<>();
        while (!survey.board().snapshot().equals(key)) {
            Step step = survey.next()
                    .orElseThrow(() -> new IllegalArgumentException("a technique does not repeat its steps"));
            survey.board().apply(step.placements(), step.eliminations());
            lead.add(step);
        }
        return new Drill(puzzle, lead, key);
    }
}
