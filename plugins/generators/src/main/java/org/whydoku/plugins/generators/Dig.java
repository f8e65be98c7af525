package org.whydoku.plugins.generators;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.whydoku.api.generate.Request;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.SolutionCounter;

/** The removal of clues from one full grid. Clues go by orbits: the cells that a symmetry ties together. */
final class Dig {
    private static final int LARGEST_SMALL_SIZE = 9;
    private static final long SMALL_PATIENCE = 5000;
    // A large grid dug to the end is beyond people, and takes a machine minutes.
    // It stops where search gets laborious.
    private static final long LARGE_PATIENCE = 10;
    // So does a grid with long sums, whose last givens would each take search minutes.
    private static final long CONSTRAINED_PATIENCE = 500;
    // With fewer, a neighbour is often the same puzzle in effect; with more, it is no likelier than any other.
    private static final int DROPPED_CLUES = 3;

    private final FullGrid grid;
    private final Request request;
    private final SolutionCounter counter;
    private final Draft draft;
    private final List<int[]> removed = new ArrayList<>();
    private final List<int[]> kept = new ArrayList<>();

    /** Tries each orbit once, in this order. An orbit that is needed stays needed as others go. */
    private Dig(FullGrid grid, List<int[]> orbits, Request request, SolutionCounter counter) {
        this.grid = grid;
        this.request = request;
        this.counter = counter;
        draft = new Draft(grid.geometry(), counter);
        for (int[] orbit : orbits) {
            draft.give(orbit, grid);
        }
        for (int[] orbit : orbits) {
            draft.empty(orbit);
            if (areNakedSingles(orbit) || isStillProper(orbit)) {
                removed.add(orbit);
            } else {
                kept.add(orbit);
                draft.give(orbit, grid);
            }
        }
    }

    /** Digs in random order. */
    static Dig of(FullGrid grid, Request request, RandomGenerator random, SolutionCounter counter) {
        List<int[]> orbits = new ArrayList<>();
        for (int cell = 0; cell < grid.geometry().cellCount(); cell++) {
            int[] orbit = request.symmetry().orbit(grid.geometry(), cell);
            if (orbit[0] == cell) {
                orbits.add(orbit);
            }
        }
        return new Dig(grid, Chance.shuffled(orbits, random), request, counter);
    }

    /** Drops a few clues, takes any solution of the rest, and digs that so that the rest is the last to go. */
    Optional<Dig> neighbour(RandomGenerator random) {
        List<int[]> rest = Chance.shuffled(kept, random);
        List<int[]> others = new ArrayList<>(removed);
        for (int dropped = 0; dropped < DROPPED_CLUES && !rest.isEmpty(); ) {
            int[] orbit = rest.remove(rest.size() - 1);
            others.add(orbit);
            dropped += orbit.length;
        }
        Draft loosened = new Draft(grid.geometry(), counter);
        for (int[] orbit : rest) {
            loosened.give(orbit, grid);
        }
        List<int[]> order = Chance.shuffled(others, random);
        order.addAll(rest);
        return loosened.sample(random, SMALL_PATIENCE).map(other -> new Dig(other, order, request, counter));
    }

    int removals() {
        return removed.size();
    }

    /** Returns the number of clues with the latest removals undone. */
    int clues(int restored) {
        int count = 0;
        for (int[] orbit : kept) {
            count += orbit.length;
        }
        for (int[] orbit : removed.subList(removed.size() - restored, removed.size())) {
            count += orbit.length;
        }
        return count;
    }

    /** Returns how many clues stay only for the sake of the symmetry. */
    int redundantClues() {
        int count = 0;
        for (int[] orbit : kept) {
            for (int index = 0; orbit.length > 1 && index < orbit.length; index++) {
                count += draft.forces(orbit[index], grid) ? 1 : 0;
            }
        }
        return count;
    }

    /** Returns the puzzle with the latest removals undone. */
    Position puzzle(int restored) {
        Position.Builder builder = draft.toBuilder();
        for (int[] orbit : removed.subList(removed.size() - restored, removed.size())) {
            for (int cell : orbit) {
                builder.given(cell, grid.digit(cell));
            }
        }
        return builder.build();
    }

    private boolean areNakedSingles(int[] cells) {
        for (int cell : cells) {
            if (Digits.count(draft.free(cell)) > 1) {
                return false;
            }
        }
        return true;
    }

    private boolean isStillProper(int[] orbit) {
        if (grid.geometry().size() > LARGEST_SMALL_SIZE && !request.wantsMinimal()) {
            return draft.count(2, LARGE_PATIENCE) == 1;
        }
        // A second solution must differ in the emptied cells, and looking only for that is far quicker than counting.
        boolean patient = request.wantsMinimal() || !grid.geometry().hasConstraints();
        for (int cell : orbit) {
            if (!(patient ? draft.forces(cell, grid) : draft.soonForces(cell, grid, CONSTRAINED_PATIENCE))) {
                return false;
            }
        }
        return true;
    }
}
