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
import org.whydoku.app.web.work.Toolbox;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.game.Action;
import org.whydoku.game.Game;
import org.whydoku.game.Moves;
import org.whydoku.game.OpenedTrace;
import org.whydoku.game.PracticeGames;
import org.whydoku.game.Provenance;
import org.whydoku.search.Counter;

/** Saved games: starting, listing, playing and annotating them. */
public final class GameRoutes {
    private static final int USUAL_PAGE = 200;
    private static final int LARGEST_PAGE = 1000;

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
        Exchange.add(routes, HandlerType.GET, "/games", this::list);
        Exchange.add(routes, HandlerType.POST, "/games", this::start);
        Exchange.add(
                routes, HandlerType.GET, "/games/{game}", exchange -> GameView.of(games.get(exchange.path("game"))));
        Exchange.add(routes, HandlerType.PATCH, "/games/{game}", this::amend);
        Exchange.add(routes, HandlerType.DELETE, "/games/{game}", this::delete);
        Exchange.add(routes, HandlerType.POST, "/games/{game}/actions", this::act);
        Exchange.add(routes, HandlerType.GET, "/games/{game}/mistakes", this::mistakes);
        Exchange.add(
                routes,
                HandlerType.GET,
                "/games/{game}/provenance",
                exchange -> games.get(exchange.path("game")).game().provenance());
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

    private Games.Overview list(Exchange exchange) {
        return games.overview(
                exchange.query("search").orElse(""),
                exchange.queryNumber("offset", 0, 0, Integer.MAX_VALUE),
                exchange.queryNumber("limit", USUAL_PAGE, 1, LARGEST_PAGE),
                exchange.locale());
    }

    private GameView start(Exchange exchange) throws IOException, InterruptedException {
        // As a string, a trace has grown by its escapes.
        JsonValue request = exchange.json(2 * Exchange.LARGE_BODY);
        boolean reuse = request.get("reuse").isTrue();
        if (request.get("trace").isPresent()) {
            OpenedTrace opened = OpenedTrace.read(
                    request.get("trace").text(), toolbox.current().kinds());
            allowance.run(exchange.client(), opened::verified);
            return GameView.of(games.add(Game.of(opened), reuse));
        }
        Game game = Game.of(
                        toolbox.current().position(request.get("position")),
                        shortened(request.get("title").textOr("")))
                .withProvenance(Provenance.read(request.get("provenance")));
        Game started = game.provenance().practice().isEmpty()
                ? game
                : allowance.run(
                        exchange.client(),
                        limit -> PracticeGames.withLead(game, toolbox.current().engine(), limit));
        return GameView.of(games.add(started, reuse));
    }

    private static String shortened(String title) {
        if (title.length() <= Exchange.MAX_NAME) {
            return title;
        }
        int end = Exchange.MAX_NAME - 1;
        return title.substring(0, Character.isLowSurrogate(title.charAt(end)) ? end - 1 : end) + "…";
    }

    private GameView amend(Exchange exchange) {
        JsonValue request = exchange.json();
        return change(
                exchange,
                game -> game.withHistory(game.history().at(node(request, game)))
                        .withWords(
                                edited(game.title(), request, "title", Exchange.MAX_NAME),
                                edited(game.note(), request, "note", Exchange.MAX_NOTE)));
    }

    /**
     * Returns what a request makes of a stored text. If the request says which texts it {@code replaces}, it is refused
     * where another stands, which somebody else must have written.
     */
    private static String edited(String stored, JsonValue request, String member, int limit) {
        if (!request.has(member)) {
            return stored;
        }
        // A text that came with a trace may be longer than the limit, and must stay open to editing.
        String text = Exchange.limited(request.get(member), Math.max(limit, stored.length()));
        boolean expected = !request.has("replaces")
                || text.equals(stored)
                || request.get("replaces").items().stream()
                        .map(JsonValue::text)
                        .anyMatch(old -> old.equals(stored) || (old.isBlank() && stored.isBlank()));
        if (!expected) {
            throw new Refusal(409, "edited-elsewhere");
        }
        return text;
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
                    allowance.run(
                            exchange.client(),
                            limit -> new Moves(game, node)
                                    .action(request, toolbox.current().engine(), limit)));
        }
        Explanation steps = jobs.explanation(request.get("job").text());
        int parent = game.line(node).position().equals(steps.start())
                ? node
                : steps.subject().node();
        if (!steps.subject().game().equals(exchange.path("game"))
                || !game.line(parent).position().equals(steps.start())) {
            throw new Refusal(409, "other-position");
        }
        int step = request.get("step").numberIn(0, steps.size());
        return step == 0
                ? change(exchange, stored -> stored.withHistory(stored.history().at(parent)))
                : play(exchange, parent, steps.playing(step));
    }

    private GameView play(Exchange exchange, int parent, Action action) {
        return change(exchange, game -> game.after(parent, action));
    }

    private MistakesView mistakes(Exchange exchange) throws IOException, InterruptedException {
        Game game = games.get(exchange.path("game")).game();
        int node = exchange.queryNumber(
                "node", game.history().current(), 0, game.history().last());
        return allowance.run(exchange.client(), limit -> MistakesView.of(game.line(node), new Counter(limit)));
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
        if (!request.has("text")) {
            throw request.get("text").wrong("is missing");
        }
        return change(exchange, game -> {
            String text = edited(game.notes().get(key), request, "text", Exchange.MAX_NOTE);
            return game.withNotes(game.notes().with(key, text));
        });
    }

    private GameView change(Exchange exchange, UnaryOperator<Game> change) {
        return GameView.of(games.change(exchange.path("game"), change));
    }
}
