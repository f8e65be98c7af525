package org.whydoku.app.web.route;

import io.javalin.config.RoutesConfig;
import io.javalin.http.HandlerType;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.Setting;
import org.whydoku.api.export.TraceExporter;
import org.whydoku.app.web.view.Refusal;
import org.whydoku.app.web.view.StepView;
import org.whydoku.app.web.work.Allowance;
import org.whydoku.app.web.work.Analyses;
import org.whydoku.app.web.work.Explanation;
import org.whydoku.app.web.work.Games;
import org.whydoku.app.web.work.Job;
import org.whydoku.app.web.work.Jobs;
import org.whydoku.app.web.work.StepSource;
import org.whydoku.app.web.work.Toolbox;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.engine.narrate.Selection;
import org.whydoku.game.Game;
import org.whydoku.game.Workspace;

/** Analyses: starting, following and cancelling them, and reading or exporting their steps. */
public final class JobRoutes {
    /** How long a request waits for its job to end. Most do within it, and then need no second request. */
    static final Duration HOLD = Duration.ofMillis(400);

    private final Games games;
    private final Jobs jobs;
    private final Toolbox toolbox;
    private final Allowance allowance;

    public JobRoutes(Games games, Jobs jobs, Toolbox toolbox, Allowance allowance) {
        this.games = games;
        this.jobs = jobs;
        this.toolbox = toolbox;
        this.allowance = allowance;
    }

    public void addTo(RoutesConfig routes) {
        Exchange.add(routes, HandlerType.POST, "/games/{game}/analyses", this::analyse);
        Exchange.add(
                routes,
                HandlerType.GET,
                "/jobs/{job}",
                exchange -> jobs.get(exchange.path("job")).await(HOLD, exchange.locale()));
        Exchange.add(routes, HandlerType.DELETE, "/jobs/{job}", this::cancel);
        Exchange.add(routes, HandlerType.GET, "/jobs/{job}/steps/{number}", this::step);
        Exchange.add(routes, HandlerType.GET, "/jobs/{job}/exports/{exporter}", this::export);
    }

    private Job.View analyse(Exchange exchange) throws InterruptedException {
        JsonValue request = exchange.json();
        Workspace.Saved saved = games.get(exchange.path("game"));
        Analyses analyses = new Analyses(saved, GameRoutes.node(request, saved.game()), toolbox.current(), jobs);
        return jobs.start(analyses.plan(request)).await(HOLD, exchange.locale());
    }

    private Job.View cancel(Exchange exchange) throws InterruptedException {
        Job job = jobs.get(exchange.path("job"));
        job.cancel();
        return job.await(Duration.ZERO, exchange.locale());
    }

    private StepView step(Exchange exchange) {
        StepSource steps = jobs.steps(exchange.path("job"));
        return steps.step(Exchange.number("step", exchange.path("number"), 1, steps.size()), exchange.locale());
    }

    private Download export(Exchange exchange) throws IOException, InterruptedException {
        String id = exchange.path("exporter");
        TraceExporter exporter = toolbox.current().extensions(TraceExporter.class).stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new Refusal(404, "no-exporter", id));
        Explanation steps = jobs.explanation(exchange.path("job"));
        Game game = games.get(steps.subject().game()).game();
        Selection selection = Selection.of(exchange.query("steps").orElse(""), exchange.queryList("technique"));
        Map<String, String> options = declaredOptions(exporter, exchange);
        return allowance.run(exchange.client(), limit -> {
            Report whole = steps.report(game, exchange.locale());
            Report report = selection
                    .from(whole)
                    .orElseThrow(() -> new Refusal(
                            409, "no-chosen-step", String.valueOf(whole.steps().size())));
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            exporter.export(List.of(report), options, out);
            return Download.of(
                    game.title(),
                    exporter.fileExtension(),
                    exporter.mediaType(),
                    new ByteArrayInputStream(out.toByteArray()));
        });
    }

    /** Any other option could name a file, and no path is taken over HTTP. */
    private static Map<String, String> declaredOptions(TraceExporter exporter, Exchange exchange) {
        Map<String, String> options = new HashMap<>();
        for (Setting setting : exporter.settings(exchange.locale())) {
            exchange.query("option." + setting.name()).ifPresent(value -> {
                if (!setting.choices().isEmpty()
                        && setting.choices().stream()
                                .noneMatch(choice -> choice.value().equals(value))) {
                    throw new Refusal(400, "no-choice", setting.label(), value);
                }
                options.put(setting.name(), value.strip());
            });
        }
        return options;
    }
}
