package org.whydoku.plugins.generators;

import java.util.Optional;
import java.util.random.RandomGenerator;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.SolutionCounter;

/** The clues of a puzzle in the making. It starts empty. */
final class Draft {
    private final Geometry geometry;
    private final SolutionCounter counter;
    private final int all;
    private final int[] allowed;

    Draft(Geometry geometry, SolutionCounter counter) {
        this.geometry = geometry;
        this.counter = counter;
        all = Digits.all(geometry.size());
        allowed = FullGrid.anyDigit(geometry);
    }

    /** Returns the cell's clue, or 0. */
    int clue(int cell) {
        return allowed[cell] == all ? 0 : Digits.first(allowed[cell]);
    }

    void give(int cell, int digit) {
        allowed[cell] = Digits.of(digit);
    }

    void give(int[] cells, FullGrid grid) {
        for (int cell : cells) {
            give(cell, grid.digit(cell));
        }
    }

    void empty(int[] cells) {
        for (int cell : cells) {
            allowed[cell] = all;
        }
    }

    /** Returns the digits that no peer of the cell has as its clue. */
    int free(int cell) {
        int taken = 0;
        for (int index = geometry.peerCount(cell) - 1; index >= 0; index--) {
            int digits = allowed[geometry.peer(cell, index)];
            taken |= digits == all ? 0 : digits;
        }
        return all & ~taken;
    }

    /** Counts the solutions. May return {@link SolutionCounter#UNKNOWN}. */
    long count(long limit, long patience) {
        return counter.count(geometry, allowed, limit, patience);
    }

    /** Returns any solution, unless there is none or the search gives up. */
    Optional<FullGrid> sample(RandomGenerator random, long patience) {
        return counter.sample(geometry, allowed, random.nextLong(), patience) == 1
                ? Optional.of(new FullGrid(geometry, counter.solution()))
                : Optional.empty();
    }

    /** Returns whether the other clues leave a cell only the digit that it has in a known solution. */
    boolean forces(int cell, FullGrid known) {
        return counter.isForced(geometry, allowed, known.digits(), cell);
    }

    /** Returns whether search shows what {@link #forces} does before its patience runs out. */
    boolean soonForces(int cell, FullGrid known, long patience) {
        int[] others = allowed.clone();
        others[cell] = all & ~Digits.of(known.digit(cell));
        return counter.count(geometry, others, 1, patience) == 0;
    }

    Position.Builder toBuilder() {
        Position.Builder builder = Position.builder(geometry);
        for (int cell = 0; cell < allowed.length; cell++) {
            builder.given(cell, clue(cell));
        }
        return builder;
    }
}
