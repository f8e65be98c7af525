package org.whydoku.app.web.route;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.javalin.config.RoutesConfig;
import io.javalin.http.HandlerType;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Drawing;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.SolutionCounter;
import org.whydoku.api.strategy.Level;
import org.whydoku.app.web.view.PositionView;
import org.whydoku.app.web.view.Refusal;
import org.whydoku.app.web.work.Allowance;
import org.whydoku.app.web.work.Examination;
import org.whydoku.app.web.work.Job;
import org.whydoku.app.web.work.Jobs;
import org.whydoku.app.web.work.Reading;
import org.whydoku.app.web.work.Recipe;
import org.whydoku.app.web.work.Stock;
import org.whydoku.app.web.work.Toolbox;
import org.whydoku.engine.io.ReadOptions;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.game.Draft;
import org.whydoku.search.Counter;

/** Puzzles that are not yet games: making, reading and checking them. */
public final class PuzzleRoutes {
    private static final Duration MAKING_TIME = Duration.ofMinutes(2);
    /** Small grids take microseconds, so a kind that has not come by then does not exist. */
    private static final Duration MAKING_TIME_OF_SMALL_GRIDS = Duration.ofSeconds(10);

    private static final int LARGEST_SMALL_GRID = 6;
    /** Low, because the count runs after each clue that is typed. */
    private static final long COUNTING_PATIENCE = 5000;

    private final Jobs jobs;
    private final Toolbox toolbox;
    private final Stock stock;
    private final Allowance allowance;

    /** {@code solutions} is 0, 1, 2 for several, or null if search gave up. */
    private record Checked(
            @JsonUnwrapped PositionView view, @Nullable Long solutions) {}

    public PuzzleRoutes(Jobs jobs, Toolbox toolbox, Stock stock, Allowance allowance) {
        this.jobs = jobs;
        this.toolbox = toolbox;
        this.stock = stock;
        this.allowance = allowance;
    }

    public void addTo(RoutesConfig routes) {
        Exchange.add(routes, HandlerType.GET, "/stock", this::ready);
        Exchange.add(
                routes,
                HandlerType.GET,
                "/levels",
                exchange -> shape(exchange).levels().stream().map(Level::id).toList());
        Exchange.add(routes, HandlerType.POST, "/puzzles", this::make);
        Exchange.add(routes, HandlerType.POST, "/read", this::read);
        Exchange.add(routes, HandlerType.POST, "/check", this::check);
        Exchange.add(routes, HandlerType.POST, "/workshop", this::examine);
    }

    /** Reads the size, rules and layout in a query. */
    static Recipe shape(Exchange exchange) {
        int size = exchange.queryNumber("size", Recipe.CLASSIC.size(), Geometry.MIN_SIZE, Geometry.MAX_SIZE);
        return new Recipe(
                size,
                exchange.queryList("rules"),
                exchange.query("jigsaw").equals(Optional.of("true")),
                exchange.queryList("constraints"),
                null,
                null);
    }

    private Map<String, Integer> ready(Exchange exchange) {
        return stock.ready(shape(exchange));
    }

    private Job.View make(Exchange exchange) throws InterruptedException {
        Recipe recipe = Recipe.read(exchange.json());
        Duration limit = recipe.size() <= LARGEST_SMALL_GRID ? MAKING_TIME_OF_SMALL_GRIDS : MAKING_TIME;
        Job started = jobs.start(job -> {
            job.cancellation().allow(limit);
            try {
                return stock.take(recipe, job.cancellation());
            } catch (CancellationException late) {
                throw new Refusal(503, "no-puzzle", String.valueOf(limit.toSeconds()));
            }
        });
        return started.await(JobRoutes.HOLD, exchange.locale());
    }

    private Reading read(Exchange exchange) throws IOException, InterruptedException {
        ReadOptions options = exchange.readOptions(
                exchange.query("from").orElse(null),
                exchange.query("drawings")
                        .map(taken -> Map.of(Drawing.OPTION, taken))
                        .orElse(Map.of()));
        boolean cut = exchange.query("cut").equals(Optional.of("true"));
        return allowance.run(
                exchange.client(),
                limit -> Reading.of(
                        exchange.bytes(Exchange.LARGE_BODY),
                        cut,
                        options,
                        toolbox.current(),
                        exchange.locale(),
                        limit));
    }

    private Job.View examine(Exchange exchange) throws IOException, InterruptedException {
        return jobs.start(Examination.plan(exchange.json(Exchange.LARGE_BODY), toolbox.current()))
                .await(JobRoutes.HOLD, exchange.locale());
    }

    private Checked check(Exchange exchange) throws IOException, InterruptedException {
        JsonValue request = exchange.json(Exchange.LARGE_BODY);
        Position position = request.get("draft").isTrue()
                ? Draft.read(request.get("position"), toolbox.current().kinds())
                : toolbox.current().position(request.get("position"));
        long count = allowance.run(
                exchange.client(),
                limit -> new Counter(limit)
                        .count(position.geometry(), Counter.candidatesOf(position), 2, COUNTING_PATIENCE));
        return new Checked(PositionView.of(position), count == SolutionCounter.UNKNOWN ? null : count);
    }
}
