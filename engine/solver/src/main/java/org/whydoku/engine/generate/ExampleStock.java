package org.whydoku.engine.generate;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.generate.Request;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.Services;
import org.whydoku.api.strategy.Level;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.technique.Techniques;

/** Serves an order from a plugin's examples, where random puzzles would keep it waiting. */
final class ExampleStock {
    /** How many puzzles a generator may try first. It is a count and not a time, so that a seed repeats. */
    private static final int PATIENCE = 600;

    private static final int PATIENCE_WITH_CONSTRAINTS = 60;

    /** A disguise changes which of several steps is found first, so an example may need another try, or none. */
    private static final int DISGUISES = 3;

    private final Order order;
    private final Practice practice;
    private final Services services;
    private final List<Position> examples;
    private final boolean onOtherGrids;

    ExampleStock(Order order, Practice practice, Catalogue catalogue, Services services) {
        this.order = order;
        this.practice = practice;
        this.services = services;
        List<Position> supplied = order.shapesClues
                ? List.of()
                : Examples.of(new Techniques(catalogue).get(practice.technique().id()), catalogue);
        List<Position> fitting = supplied.stream()
                .filter(example -> isOnOrderedGrid(example.geometry()))
                .toList();
        // A technique whose examples all have further rules has no position on the usual grid.
        onOtherGrids =
                fitting.isEmpty() && order.keyPositionOnly && order.geometry.isClassic() && order.kinds.isEmpty();
        examples = onOtherGrids ? supplied : fitting;
    }

    /** A technique for constraints brings its own, unless the user chose the kinds. */
    private boolean isOnOrderedGrid(Geometry grid) {
        boolean anyKinds =
                order.kinds.isEmpty() && !practice.technique().kinds().isEmpty();
        Set<String> drawn = grid.clues().stream().map(Clue::kind).collect(Collectors.toSet());
        return grid.withoutConstraints().equals(order.geometry) && (anyKinds || drawn.equals(Set.copyOf(order.kinds)));
    }

    /**
     * Returns whether the generator has had its chance at a seed's puzzle of this number. Puzzles of the highest level take
     * too long to try at all. So do hard ones with constraints, and for a first position even one try may be too long.
     */
    boolean isDue(long number, long tried) {
        Level level = practice.technique().level();
        if (practice.technique().kinds().isEmpty()) {
            return onOtherGrids || tried >= PATIENCE || level == Level.EXTREME;
        }
        return onOtherGrids
                || tried >= PATIENCE_WITH_CONSTRAINTS
                || level.compareTo(Level.HARD) >= 0
                || (number == 0 && positionSuffices());
    }

    private boolean positionSuffices() {
        return order.keyPositionOnly
                && order.demand == Demand.USED
                && order.techniques.size() == 1
                && order.levels.isEmpty()
                && order.rating == null;
    }

    /** Returns a disguised example that meets the order, if there is one. */
    Optional<Position> take(Request request, RandomGenerator random) {
        for (int turn = 0; turn <= DISGUISES; turn++) {
            for (int index : Disguise.shuffled(examples.size(), random)) {
                Position example = examples.get(index);
                Position puzzle = turn < DISGUISES ? Disguise.of(example, services.kinds(), random) : example;
                if (services.counter().count(puzzle, 2) == 1
                        && (positionSuffices()
                                ? practice.keyPosition(puzzle).isPresent()
                                : request.compareDifficulty(puzzle) == 0)) {
                    return Optional.of(puzzle);
                }
            }
        }
        return Optional.empty();
    }
}
