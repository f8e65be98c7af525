package org.whydoku.engine.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.generate.Generator;
import org.whydoku.api.generate.Request;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Purpose;
import org.whydoku.api.service.Services;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.catalogue.Offer;
import org.whydoku.engine.catalogue.Scales;
import org.whydoku.search.Counter;

/**
 * Makes the puzzles of an order. A seed has an endless row of them, each independent of the others, so any thread may
 * make any of them. An instance serves the thread of its {@link Services}, whose cancellation is the only limit on time:
 * set one, since an order may be impossible to meet.
 */
public final class PuzzleMaker {
    private final Order order;
    private final Services services;
    private final @Nullable Practice practice;
    private final @Nullable ExampleStock examples;
    private final List<String> kinds;
    private final List<Level> levels;
    private final OrderChecker.ScaleIds scales;
    private final Generator generator;

    /** Throws an {@link IllegalArgumentException}, with a message for the user, if the plugins cannot serve the order. */
    public PuzzleMaker(Order order, Catalogue catalogue, Services services) {
        this.order = order;
        this.services = services;
        practice = order.techniques.isEmpty() ? null : new Practice(order.techniques, order.demand, services);
        examples = practice == null ? null : new ExampleStock(order, practice, catalogue, services);
        kinds = chooseKinds(0);
        levels = possibleLevels();
        scales = new OrderChecker.ScaleIds(
                levels.isEmpty() ? "" : Scales.require(Purpose.LEVEL, catalogue),
                order.rating == null ? "" : Scales.require(Purpose.RANGE, catalogue));
        generator = chooseGenerator(
                catalogue, new OrderChecker(order, kinds, levels, practice, scales, services, new SplittableRandom(0)));
    }

    /**
     * Makes the puzzle with this number, counted from 0, among those of a seed.
     *
     * @throws CancellationException when time is up; its message says what became of the attempts
     * @throws IllegalArgumentException with a message for the user, if the generator finds the order impossible
     */
    public Position make(long seed, long number) {
        SplittableRandom random = new SplittableRandom(new SplittableRandom(seed).nextLong() + number);
        OrderChecker checker = new OrderChecker(order, chooseKinds(number), levels, practice, scales, services, random);
        ExampleStock untried = examples;
        try {
            while (true) {
                services.checkCancelled();
                if (untried != null && untried.isDue(number, checker.missCount())) {
                    Optional<Position> example = untried.take(checker, random);
                    if (example.isPresent()) {
                        return example.get();
                    }
                    untried = null;
                }
                Optional<Position> proposed = generator.attempt(checker, random, services);
                if (proposed.isEmpty()) {
                    checker.noteNoPuzzle();
                } else if (checker.isMetBy(proposed.get())) {
                    return proposed.get();
                }
            }
        } catch (CancellationException stopped) {
            throw new CancellationException(stopped.getMessage() + "; " + checker.account());
        }
    }

    /** Returns the ids of the kinds of constraint that all its puzzles get. */
    public List<String> kinds() {
        return kinds;
    }

    /** Returns the position in which the order's technique first applies to one of its puzzles; else the puzzle. */
    public Position keyPosition(Position puzzle) {
        return practice == null ? puzzle : practice.keyPosition(puzzle).orElse(puzzle);
    }

    /** Returns one of the order's puzzles with every digit placed. */
    public Position solution(Position puzzle) {
        services.counter().count(puzzle, 1);
        return Counter.filled(puzzle, services.counter().solution());
    }

    /** A technique gets its first kind in every puzzle, and each of its others beside that in turn. */
    private List<String> chooseKinds(long number) {
        List<String> wanted = !order.kinds.isEmpty() || order.geometry.hasConstraints()
                ? order.kinds
                : services.techniques().stream()
                        .filter(technique -> order.techniques.contains(technique.id()))
                        .map(Technique::kinds)
                        .filter(own -> !own.isEmpty())
                        .flatMap(own -> Stream.of(own.get(0), inTurn(own, number)))
                        .distinct()
                        .toList();
        for (String id : wanted) {
            if (!isLoaded(id)) {
                throw new IllegalArgumentException(
                        "there is no kind of constraint '" + id + "'; `whydoku constraints` lists them");
            }
        }
        return wanted;
    }

    private String inTurn(List<String> ids, long number) {
        String id = ids.get((int) (number % ids.size()));
        return isLoaded(id) ? id : ids.get(0);
    }

    private boolean isLoaded(String id) {
        return services.kinds().all().stream().anyMatch(kind -> kind.id().equals(id));
    }

    private List<Level> possibleLevels() {
        if (practice == null || order.levels.isEmpty()) {
            return order.levels;
        }
        Level lowest = practice.technique().level();
        List<Level> possible = new ArrayList<>(order.levels);
        possible.removeIf(level -> level.compareTo(lowest) < 0);
        if (possible.isEmpty()) {
            throw new IllegalArgumentException("a puzzle that needs " + practice.technique() + " is at least "
                    + lowest.id() + ", so it cannot be " + order.levels.get(0).id());
        }
        return possible;
    }

    private Generator chooseGenerator(Catalogue catalogue, Request request) {
        Offer<Generator> chosen = null;
        List<String> ids = new ArrayList<>();
        for (Offer<Generator> offer : catalogue.offers(Generator.class)) {
            String id = offer.instance().id();
            ids.add(id);
            // Installing a plugin must not change the puzzles of a seed.
            boolean better = chosen == null
                    || (offer.origin().trusted() && !chosen.origin().trusted());
            if (better
                    && (order.generator == null || order.generator.equals(id))
                    && offer.instance().suits(request)) {
                chosen = offer;
            }
        }
        if (chosen != null) {
            return chosen.factory().get();
        }
        String problem = order.generator == null
                ? "no generator can make such puzzles"
                : ids.contains(order.generator)
                        ? "the generator '" + order.generator + "' cannot make such puzzles"
                        : "there is no generator '" + order.generator + "'";
        throw new IllegalArgumentException(
                problem + (ids.isEmpty() ? "; none is loaded" : "; the generators are " + String.join(", ", ids)));
    }
}
