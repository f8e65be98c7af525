package org.whydoku.plugins.serating;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Rating;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.engine.Engine;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.solve.Solver;
import org.whydoku.testkit.StrategyTester;

final class Fixtures {
    /** AI Escargot, by Arto Inkala. */
    static final Position ESCARGOT =
            Position.parse("1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..");
    /** Discrepancy, by eleven. */
    static final Position DISCREPANCY =
            Position.parse("12.4..3..3...1..5...6...1..7...9.....4.6.3.....3..2...5...8.7....7.....5.......98");
    /** Golden Nugget, by tarek. */
    static final Position GOLDEN_NUGGET =
            Position.parse(".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....");

    private Fixtures() {}

    /** Returns a solver that has the scale and no technique at all. */
    static Solver rater() {
        List<Supplier<SeScale>> scale = List.of(SeScale::new);
        return new Engine(Catalogue.of("se-rating", scale), fault -> {}).solver();
    }

    static Rating rate(Position position) {
        return rater().rate("se", position, Map.of());
    }

    /** Returns the value, the name and the results of each step. */
    static List<String[]> path(Solver rater, Position position) {
        return fields(rater.rate("se", position, Map.of("path", "true"))
                .fields()
                .get("path")
                .toString());
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    static StrategyTester tester() {
        return StrategyTester.of(Arrays.stream(Strategies.class.getClasses())
                .sorted(Comparator.comparing(Class::getName))
                .map(Fixtures::constructor)
                .toArray(Supplier[]::new));
    }

    static List<String[]> table(String name) {
        try (InputStream in = Fixtures.class.getResourceAsStream("/" + name)) {
            return fields(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String[]> fields(String text) {
        return text.lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split("\t", -1))
                .toList();
    }

    private static Supplier<Strategy> constructor(Class<?> type) {
        return () -> {
            try {
                return (Strategy) type.getConstructor().newInstance();
            } catch (ReflectiveOperationException e) {
                throw new LinkageError(type.getName(), e);
            }
        };
    }
}
