package org.whydoku.plugins.generators;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.Services;

/**
 * A full grid with the clues that had to be chosen before its digits, since a random grid would never meet them.
 *
 * @param kindsLeft the kinds that are still to be drawn on it
 */
record Groundwork(FullGrid grid, List<Clue> clues, List<ConstraintKind> kindsLeft) {
    private static final long PATIENCE_TO_FILL = 20_000;
    // A puzzle that takes search longer than this is beyond people.
    private static final long PATIENCE = 2000;

    static Optional<Groundwork> lay(
            FullGrid free, List<ConstraintKind> kinds, RandomGenerator random, Services services) {
        Geometry plain = free.geometry();
        List<ConstraintKind> left = new ArrayList<>();
        List<Clue> imposed = new ArrayList<>();
        for (ConstraintKind kind : kinds) {
            if (kind.placement() == Placement.GRID) {
                imposed.add(Clue.of(kind.id()));
            } else if (kind.placement() == Placement.DIAGONAL
                    && kind.parameters().isEmpty()) {
                imposed.add(Clue.of(kind.id(), longDiagonal(plain, random.nextBoolean())));
            } else {
                left.add(kind);
            }
        }
        Groundwork marked = withEveryPair(free, imposed, left);
        if (imposed.isEmpty() || services.kinds().constrain(plain, marked.clues).meetsConstraints(free.digits())) {
            return Optional.of(imposed.isEmpty() ? new Groundwork(free, imposed, left) : marked);
        }
        Geometry ruled = services.kinds().constrain(plain, imposed);
        long found = services.counter().sample(ruled, FullGrid.anyDigit(plain), random.nextLong(), PATIENCE_TO_FILL);
        if (found == 0 && !plain.hasRegions()) {
            throw new IllegalArgumentException("no " + ruled + " grid can be filled");
        }
        return found == 1
                ? Optional.of(
                        new Groundwork(new FullGrid(plain, services.counter().solution()), imposed, left))
                : Optional.empty();
    }

    /** Returns the puzzle with these clues and givens, if the grid is its only solution and search soon shows it. */
    Optional<Position> properPuzzle(List<Clue> drawn, IntUnaryOperator givenOf, Services services) {
        Geometry geometry = services.kinds().constrain(grid.geometry(), drawn);
        Position.Builder puzzle = Position.builder(geometry);
        int[] candidates = FullGrid.anyDigit(geometry);
        for (int cell = 0; cell < candidates.length; cell++) {
            int given = givenOf.applyAsInt(cell);
            puzzle.given(cell, given);
            candidates[cell] = given == 0 ? candidates[cell] : Digits.of(given);
        }
        return geometry.meetsConstraints(grid.digits())
                        && services.counter().count(geometry, candidates, 2, PATIENCE) == 1
                ? Optional.of(puzzle.build())
                : Optional.empty();
    }

    /** Returns the clue of a kind that is true of these cells. */
    Optional<Clue> place(ConstraintKind kind, int[] cells) {
        return kind.place(grid.geometry(), grid.digits().clone(), cells.clone());
    }

    /** A rule such as "all dots are given" holds on any grid once they are. */
    private static Groundwork withEveryPair(FullGrid free, List<Clue> imposed, List<ConstraintKind> kinds) {
        Groundwork marked = new Groundwork(free, new ArrayList<>(imposed), new ArrayList<>());
        for (ConstraintKind kind : kinds) {
            if (kind.placement() == Placement.PAIR && !imposed.isEmpty()) {
                for (int[] edge : Shapes.edges(free.geometry())) {
                    marked.place(kind, edge).ifPresent(marked.clues::add);
                }
            } else {
                marked.kindsLeft.add(kind);
            }
        }
        return marked;
    }

    private static int[] longDiagonal(Geometry geometry, boolean falling) {
        int size = geometry.size();
        return IntStream.range(0, size)
                .map(row -> geometry.cell(row, falling ? row : size - 1 - row))
                .toArray();
    }
}
