package org.whydoku.app.web;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.HttpResponseException;
import java.io.IOException;
import java.net.BindException;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import org.whydoku.app.cli.Context;
import org.whydoku.app.web.route.CatalogueRoutes;
import org.whydoku.app.web.route.CourseRoutes;
import org.whydoku.app.web.route.EmbedRoutes;
import org.whydoku.app.web.route.Exchange;
import org.whydoku.app.web.route.GameRoutes;
import org.whydoku.app.web.route.JobRoutes;
import org.whydoku.app.web.route.JudgeRoutes;
import org.whydoku.app.web.route.ListRoutes;
import org.whydoku.app.web.route.PuzzleRoutes;
import org.whydoku.app.web.route.QuitRoutes;
import org.whydoku.app.web.route.ScanRoutes;
import org.whydoku.app.web.route.ShareRoutes;
import org.whydoku.app.web.route.WarmUp;
import org.whydoku.app.web.route.WholeBodies;
import org.whydoku.app.web.view.Refusal;
import org.whydoku.app.web.work.Allowance;
import org.whydoku.app.web.work.Games;
import org.whydoku.app.web.work.Jobs;
import org.whydoku.app.web.work.OpenLists;
import org.whydoku.app.web.work.Recipe;
import org.whydoku.app.web.work.Stock;
import org.whydoku.app.web.work.Toolbox;

/** The running server. */
public final class WebServer implements AutoCloseable {
    private static final Duration UPLOAD_TIME = Duration.ofSeconds(30);

    private final ServerOptions options;
    private final Duration uploadTime;
    private final Context context;
    private final Jobs jobs;
    private final OpenLists lists = new OpenLists();
    private final CountDownLatch quit = new CountDownLatch(1);
    private final Toolbox toolbox;
    private final Stock stock;
    private final Javalin javalin;

    /** Prepares a server, which listens once it is {@link #start}ed. */
    public WebServer(ServerOptions options, Context context) {
        this(options, context, UPLOAD_TIME);
    }

    WebServer(ServerOptions options, Context context, Duration uploadTime) {
        this.options = options;
        this.uploadTime = uploadTime;
        this.context = context;
        jobs = new Jobs(context::warn);
        toolbox = new Toolbox(context);
        stock = new Stock(toolbox);
        javalin = Javalin.create(this::configure);
    }

    /**
     * Listens.
     *
     * @throws BindException if the port is taken or the address is not this machine's
     */
    public void start() throws IOException {
        try {
            javalin.start();
        } catch (RuntimeException e) {
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
                if (cause instanceof BindException refused) {
                    throw refused;
                }
            }
            throw e;
        }
        stock.start();
    }

    /** Warms up, makes the usual puzzles in the background before anyone asks, and waits until a page quits. */
    public void serve() throws InterruptedException {
        if (!options.embedOnly()) {
            WarmUp.play(toolbox.current());
            stock.ready(Recipe.CLASSIC);
        }
        quit.await();
    }

    /** Returns the address to open. */
    public String url() {
        return "http://" + options.urlHost() + ":" + javalin.port() + (options.embedOnly() ? Pages.EMBED : "/");
    }

    @Override
    public void close() {
        javalin.stop();
        jobs.close();
        lists.close();
        stock.close();
    }

    private void configure(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.jetty.host = options.address();
        config.jetty.port = options.port();
        config.jetty.modifyServer(
                server -> server.setHandler(new WholeBodies(Exchange.largestBody(options.embedOnly()), uploadTime)));
        config.http.compressionStrategy = CompressionStrategy.NONE;
        config.http.generateEtags = true;
        config.http.prefer405over404 = true;

        RoutesConfig routes = config.routes;
        routes.before(new RequestGuard(options)::check);
        routes.exception(Exception.class, (failure, request) -> Exchange.fail(request, failure, context::warn));
        routes.exception(
                HttpResponseException.class,
                (failure, request) ->
                        Exchange.fail(request, new Refusal(failure.getStatus(), "no-route"), context::warn));
        Pages.addTo(routes, options.embedOnly());
        new EmbedRoutes(toolbox, stock).addTo(routes);
        if (!options.embedOnly()) {
            Games games = new Games(context.home(), context::warn);
            Allowance allowance = new Allowance(32, Duration.ofSeconds(20));
            new GameRoutes(games, jobs, toolbox, allowance).addTo(routes);
            new JobRoutes(games, jobs, toolbox, allowance).addTo(routes);
            new PuzzleRoutes(jobs, toolbox, stock, allowance).addTo(routes);
            new JudgeRoutes(games, toolbox, allowance).addTo(routes);
            new CourseRoutes(context.home(), toolbox, allowance).addTo(routes);
            new ScanRoutes(toolbox).addTo(routes);
            new ListRoutes(lists, games, toolbox, allowance).addTo(routes);
            new ShareRoutes(toolbox).addTo(routes);
            new CatalogueRoutes(toolbox, stock).addTo(routes);
            QuitRoutes.addTo(routes, options.quitButton(), quit::countDown);
        }
    }
}
