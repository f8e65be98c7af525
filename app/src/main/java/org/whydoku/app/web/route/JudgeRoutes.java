package org.whydoku.app.web.route;

import io.javalin.config.RoutesConfig;
import io.javalin.http.HandlerType;
import java.io.IOException;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.whydoku.api.export.Picture;
import org.whydoku.api.grid.Position;
import org.whydoku.app.web.view.GameView;
import org.whydoku.app.web.view.PictureView;
import org.whydoku.app.web.view.Refusal;
import org.whydoku.app.web.view.RulingView;
import org.whydoku.app.web.work.Allowance;
import org.whydoku.app.web.work.Games;
import org.whydoku.app.web.work.Toolbox;
import org.whydoku.app.web.work.Tools;
import org.whydoku.course.Exercise;
import org.whydoku.course.Grade;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.engine.judge.Judge;
import org.whydoku.engine.judge.Ruling;
import org.whydoku.engine.judge.UnreadableClaimException;
import org.whydoku.engine.narrate.Narrator;
import org.whydoku.engine.trace.Step;
import org.whydoku.game.Action;
import org.whydoku.game.Game;
import org.whydoku.search.Cancellation;

/** The user's own reasoning: drawing it, judging it, and playing what follows. */
public final class JudgeRoutes {
    private final Games games;
    private final Toolbox toolbox;
    private final Allowance allowance;

    public JudgeRoutes(Games games, Toolbox toolbox, Allowance allowance) {
        this.games = games;
        this.toolbox = toolbox;
        this.allowance = allowance;
    }

    public void addTo(RoutesConfig routes) {
        Exchange.add(routes, HandlerType.POST, "/sketches", this::sketch);
        Exchange.add(routes, HandlerType.POST, "/rulings", this::rule);
        Exchange.add(routes, HandlerType.POST, "/games/{game}/own-steps", this::apply);
    }

    private PictureView sketch(Exchange exchange) throws IOException, InterruptedException {
        JsonValue request = exchange.json(Exchange.LARGE_BODY);
        Position position = toolbox.current().position(request.get("position"));
        return reading(
                exchange,
                limit -> PictureView.of(
                        judge(toolbox.current(), exchange, limit)
                                .sketch(position, request.get("claim").text(), new IntArrayList()),
                        position,
                        exchange.locale()));
    }

    private RulingView rule(Exchange exchange) throws IOException, InterruptedException {
        JsonValue request = exchange.json(Exchange.LARGE_BODY);
        Position position = toolbox.current().position(request.get("position"));
        String claim = request.get("claim").text();
        String technique = request.get("exercise").textOr("");
        Tools tools = toolbox.current();
        return reading(exchange, limit -> {
            Judge judge = judge(tools, exchange, limit);
            Ruling ruling = judge.judge(position, claim, technique);
            Picture sketch = judge.sketch(position, claim, ruling.culprits());
            Narrator narrator = tools.narrator(exchange.locale());
            if (technique.isEmpty()) {
                return RulingView.of(ruling, null, sketch, position, narrator);
            }
            Exercise exercise = Exercise.in(position, tools.engine(), technique, limit);
            Grade grade = Grade.of(ruling, exercise, tools.engine(), limit);
            return RulingView.of(
                    exercise.isWithoutMarks() ? ruling.withoutMarks() : ruling, grade, sketch, position, narrator);
        });
    }

    private GameView apply(Exchange exchange) throws IOException, InterruptedException {
        JsonValue request = exchange.json();
        Game game = games.get(exchange.path("game")).game();
        int node = GameRoutes.node(request, game);
        Ruling ruling = reading(
                exchange,
                limit -> judge(toolbox.current(), exchange, limit)
                        .judge(game.line(node).position(), request.get("claim").text()));
        Step step = ruling.step();
        if (!ruling.valid() || step == null) {
            throw new Refusal(409, "no-own-step", ruling.explanation());
        }
        Action action = Action.playing(List.of(step));
        return GameView.of(games.change(exchange.path("game"), stored -> stored.after(node, action)));
    }

    private <T> T reading(Exchange exchange, Allowance.Work<T> work) throws IOException, InterruptedException {
        try {
            return allowance.run(exchange.client(), work);
        } catch (UnreadableClaimException unreadable) {
            throw new Refusal(400, "unreadable-claim", String.valueOf(unreadable.getMessage()));
        }
    }

    private static Judge judge(Tools tools, Exchange exchange, Cancellation limit) {
        return new Judge(tools.engine(), tools.narrator(exchange.locale()), limit);
    }
}
