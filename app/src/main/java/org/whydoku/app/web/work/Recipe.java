package org.whydoku.app.web.work;

import com.fasterxml.jackson.annotation.JsonRawValue;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.strategy.Level;
import org.whydoku.app.web.view.Refusal;
import org.whydoku.engine.generate.Drill;
import org.whydoku.engine.generate.Order;
import org.whydoku.engine.generate.PuzzleMaker;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.engine.json.PositionJson;
import org.whydoku.search.Cancellation;

/** The kind of puzzle that a player wants. With neither a level nor a technique, any will do. */
public record Recipe(
        int size,
        List<String> rules,
        boolean jigsaw,
        List<String> constraints,
        @Nullable Level level,
        @Nullable String technique) {
    public static final Recipe CLASSIC = new Recipe(9, List.of(), false, List.of(), null, null);

    /** A new puzzle; for practice, at the position where the technique is next. */
    public record Made(Position position, @Nullable Level level) implements Job.Result {
        @Override
        public Object view(Locale locale) {
            return new View(PositionJson.write(position), level == null ? null : level.id());
        }

        private record View(
                @JsonRawValue String position, @Nullable String level) {}
    }

    /** Refuses a grid that cannot be. */
    public Recipe {
        rules = Geometry.builder(size).rules(rules).build().rules();
        constraints = constraints.stream().distinct().sorted().toList();
    }

    public static Recipe read(JsonValue request) {
        JsonValue level = request.get("level");
        JsonValue technique = request.get("technique");
        return new Recipe(
                request.get("size").numberOr(CLASSIC.size),
                request.get("rules").items().stream().map(JsonValue::text).toList(),
                request.get("jigsaw").isTrue(),
                request.get("constraints").items().stream().map(JsonValue::text).toList(),
                level.isPresent() ? Level.byId(level.text()).orElseThrow(() -> level.wrong("is no level")) : null,
                technique.isPresent() ? technique.text() : null);
    }

    public Recipe withLevel(@Nullable Level other) {
        return new Recipe(size, rules, jigsaw, constraints, other, technique);
    }

    /** Returns the levels that puzzles of this shape come in. Of the others, long searches have found none. */
    public List<Level> levels() {
        if (!constraints.isEmpty()) {
            return List.of(Level.values());
        }
        boolean plain = !jigsaw && rules.isEmpty();
        Predicate<Level> occurs = switch (size) {
            case 4 -> each -> each == Level.EASY || (each == Level.MEDIUM && jigsaw);
            case 5 -> each -> each != Level.EXTREME && (each != Level.MEDIUM || !plain);
            case 6 -> each -> each != Level.EXTREME || !plain;
            default -> each -> true;
        };
        return Arrays.stream(Level.values()).filter(occurs).toList();
    }

    void requirePossible() {
        if (level != null && !levels().contains(level)) {
            throw new Refusal(409, "no-level", String.valueOf(size));
        }
    }

    Made make(Tools tools, Cancellation cancellation) {
        Order.Builder order = Order.builder(Geometry.builder(size).rules(rules).build())
                .randomRegions(jigsaw)
                .constraints(constraints)
                .level(level == null ? null : level.id());
        long seed = ThreadLocalRandom.current().nextLong();
        if (technique != null) {
            return new Made(Drill.make(tools.engine(), order, technique, seed, cancellation), level);
        }
        PuzzleMaker maker = new PuzzleMaker(
                order.build(),
                tools.engine().catalogue(),
                tools.standardSolver(cancellation).services());
        return new Made(maker.make(seed, 0), level);
    }
}
