package org.whydoku.app.web.route;

import io.javalin.config.RoutesConfig;
import io.javalin.http.HandlerType;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.whydoku.api.grid.Position;
import org.whydoku.api.strategy.Level;
import org.whydoku.app.web.view.PositionView;
import org.whydoku.app.web.work.Allowance;
import org.whydoku.app.web.work.Recipe;
import org.whydoku.app.web.work.Stock;
import org.whydoku.app.web.work.Toolbox;
import org.whydoku.engine.io.PuzzleReader;
import org.whydoku.engine.io.ReadOptions;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.game.Action;
import org.whydoku.game.Game;
import org.whydoku.game.Moves;

/** The compact board. Each request brings its position, and nothing is kept. */
public final class EmbedRoutes {
    private final Toolbox toolbox;
    private final Stock stock;
    // Apart, so that visitors who wait for a large puzzle do not hold up the others' moves.
    private final Allowance making = new Allowance(4, Duration.ofSeconds(30));
    private final Allowance playing = new Allowance(32, Duration.ofSeconds(5));

    public EmbedRoutes(Toolbox toolbox, Stock stock) {
        this.toolbox = toolbox;
        this.stock = stock;
    }

    public void addTo(RoutesConfig routes) {
        Exchange.add(routes, HandlerType.GET, "/embed/start", exchange -> PositionView.of(start(exchange)));
        Exchange.add(routes, HandlerType.POST, "/embed/move", this::move);
    }

    private Position start(Exchange exchange) throws IOException, InterruptedException {
        Optional<String> text = exchange.query("puzzle");
        if (text.isPresent()) {
            ReadOptions options = exchange.readOptions(null, Map.of());
            PuzzleReader reader = toolbox.current().reader();
            return playing.run(
                    exchange.client(),
                    limit -> reader.first(text.get(), options).puzzle().position());
        }
        String name = exchange.query("level").orElse(Level.EASY.id());
        Level level =
                Level.byId(name).orElseThrow(() -> new IllegalArgumentException("there is no level '" + name + "'"));
        Recipe recipe = PuzzleRoutes.shape(exchange).withLevel(level);
        Recipe.Made ready = stock.takeReady(recipe);
        return (ready != null ? ready : making.run(exchange.client(), limit -> stock.take(recipe, limit))).position();
    }

    private PositionView move(Exchange exchange) throws IOException, InterruptedException {
        JsonValue request = exchange.json();
        Game game = Game.of(toolbox.current().position(request.get("position")), "");
        int node = game.history().current();
        Action action = playing.run(
                exchange.client(),
                limit -> new Moves(game, node)
                        .action(request.get("action"), toolbox.current().engine(), limit));
        return PositionView.of(game.after(node, action).position());
    }
}
