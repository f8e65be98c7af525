package org.whydoku.app.web.route;

import io.javalin.config.RoutesConfig;
import io.javalin.http.HandlerType;
import java.io.IOException;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.whydoku.app.web.view.GameView;
import org.whydoku.app.web.view.MistakesView;
import org.whydoku.app.web.view.Refusal;
import org.whydoku.app.web.work.Allowance;
import org.whydoku.app.web.work.Explanation;
import org.whydoku.app.web.work.Games;
import org.whydoku.app.web.work.Jobs;
import org.whydoku.app.web.work.Moves;
import org.whydoku.app.web.work.Toolbox;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.engine.json.PositionJson;
import org.whydoku.game.Action;
import org.whydoku.game.Game;
import org.whydoku.game.History;
import org.whydoku.game.Mistakes;
import org.whydoku.game.OpenedTrace;
import org.whydoku.game.StepNotes;
import org.whydoku.search.Counter;

/** Saved games: starting, listing, playing and annotating them. */
public final class GameRoutes {
    private static final int MAX_NODES = 10_000;
    private static final int MAX_NOTES = 2000;
    /** A step's key spells out its conclusions. */
    private static final int MAX_KEY = 20_000;

    private final Games games;
    private final Jobs jobs;
    private final Toolbox toolbox;
    private final Allowance allowance;

    public GameRoutes(Games games, Jobs jobs, Toolbox toolbox, Allowance allowance) {
        this.games = games;
        this.jobs = jobs;
        this.toolbox = toolbox;
        this.allowance = allowance;
    }

    public void addTo(RoutesConfig routes) {
        Exchange.add(routes, HandlerType.GET, "/games", exchange -> games.overview(exchange.locale()));
        Exchange.add(routes, HandlerType.POST, "/games", this::start);
        Exchange.add(
                routes, HandlerType.GET, "/games/{game}", exchange -> GameView.of(games.get(exchange.path("game"))));
        Exchange.add(routes, HandlerType.PATCH, "/games/{game}", this::amend);
        Exchange.add(routes, HandlerType.DELETE, "/games/{game}", this::delete);
        Exchange.add(routes, HandlerType.POST, "/games/{game}/actions", this::act);
        Exchange.add(routes, HandlerType.GET, "/games/{game}/mistakes", this::mistakes);
        Exchange.add(routes, HandlerType.PUT, "/games/{game}/checkpoints/{node}", this::nameCheckpoint);
        Exchange.add(routes, HandlerType.PUT, "/games/{game}/notes", this::writeNote);
    }

    /** Reads the node that a request names; the current one if it names none. */
    static int node(JsonValue request, Game game) {
        JsonValue node = request.get("node");
        return node.isPresent()
                ? node.numberIn(0, game.history().last())
                : game.history().current();
    }

    private GameView start(Exchange exchange) throws IOException, InterruptedException {
        // As a string, a trace has grown by its escapes.
        JsonValue request = exchange.json(2 * Exchange.LARGE_BODY);
        if (request.get("trace").isPresent()) {
            OpenedTrace opened = OpenedTrace.read(request.get("trace").text());
            allowance.run(opened::verified);
            return GameView.of(games.add(Game.of(opened)));
        }
        String title = request.get("title").textOr("");
        String shortened = title.length() > Exchange.MAX_NAME ? title.substring(0, Exchange.MAX_NAME - 1) + "…" : title;
        return GameView.of(games.add(Game.of(PositionJson.read(request.get("position")), shortened)));
    }

    private GameView amend(Exchange exchange) {
        JsonValue request = exchange.json();
        return change(
                exchange,
                game -> game.withHistory(game.history().at(node(request, game)))
                        .withWords(
                                request.has("title")
                                        ? Exchange.limited(request.get("title"), Exchange.MAX_NAME)
                                        : game.title(),
                                request.has("note")
                                        ? Exchange.limited(request.get("note"), Exchange.MAX_NOTE)
                                        : game.note()));
    }

    private Object delete(Exchange exchange) throws IOException {
        games.delete(exchange.path("game"));
        return Map.of();
    }

    /** The action is worked out before the lock is taken, which is safe because a node never changes. */
    private GameView act(Exchange exchange) throws IOException, InterruptedException {
        JsonValue request = exchange.json();
        Game game = games.get(exchange.path("game")).game();
        int node = node(request, game);
        if (Action.Kind.of(request.get("kind")) != Action.Kind.STEPS) {
            return play(
                    exchange,
                    node,
                    allowance.run(limit -> new Moves(game, node).action(request, toolbox.current(), limit)));
        }
        Explanation steps = jobs.explanation(request.get("job").text());
        int parent = game.line(node).position().equals(steps.start())
                ? node
                : steps.subject().node();
        if (!steps.subject().game().equals(exchange.path("game"))
                || !game.line(parent).position().equals(steps.start())) {
            throw new Refusal(409, "other-position");
        }
        return play(exchange, parent, steps.playing(request.get("step").numberIn(1, steps.size())));
    }

    private GameView play(Exchange exchange, int parent, Action action) {
        return change(exchange, game -> {
            if (game.history().last() >= MAX_NODES) {
                throw new Refusal(409, "history-full", String.valueOf(MAX_NODES));
            }
            return game.after(parent, action);
        });
    }

    private MistakesView mistakes(Exchange exchange) throws IOException, InterruptedException {
        Game game = games.get(exchange.path("game")).game();
        History history = game.history();
        int node = exchange.query("node")
                .map(text -> Exchange.number("node", text, 0, history.last()))
                .orElse(history.current());
        return allowance
                .run(limit -> Mistakes.of(game.line(node), new Counter(limit)))
                .map(MistakesView::of)
                .orElse(MistakesView.NONE);
    }

    private GameView nameCheckpoint(Exchange exchange) {
        String name = Exchange.limited(exchange.json().get("name"), Exchange.MAX_NAME);
        return change(exchange, game -> {
            int node = Exchange.number(
                    "node", exchange.path("node"), 0, game.history().last());
            return game.withHistory(game.history().withCheckpoint(node, name));
        });
    }

    private GameView writeNote(Exchange exchange) {
        JsonValue request = exchange.json();
        String key = Exchange.limited(request.get("key"), MAX_KEY);
        String text = Exchange.limited(request.get("text"), Exchange.MAX_NOTE);
        return change(exchange, game -> {
            StepNotes notes = game.notes().with(key, text);
            if (notes.byKey().size() > Math.max(MAX_NOTES, game.notes().byKey().size())) {
                throw new Refusal(409, "notes-full", String.valueOf(MAX_NOTES));
            }
            return game.withNotes(notes);
        });
    }

    private GameView change(Exchange exchange, UnaryOperator<Game> change) {
        return GameView.of(games.change(exchange.path("game"), change));
    }
}
