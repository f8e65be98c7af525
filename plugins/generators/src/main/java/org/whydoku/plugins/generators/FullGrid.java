package org.whydoku.plugins.generators;

import java.util.Arrays;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.whydoku.api.generate.Request;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.service.SolutionCounter;

/** A digit in every cell of a geometry: the solution that a puzzle is made from. */
final class FullGrid {
    private static final long PATIENCE = 100_000;

    private final Geometry geometry;
    private final int[] digits;

    FullGrid(Geometry geometry, int[] digits) {
        this.geometry = geometry;
        this.digits = digits;
    }

    /**
     * Fills the grid of a request by chance, unless the search gives up.
     *
     * @throws IllegalArgumentException if no such grid exists
     */
    static Optional<FullGrid> random(Request request, RandomGenerator random, SolutionCounter counter) {
        Geometry geometry = request.geometry();
        if (request.wantsRandomRegions()) {
            return RandomJigsaw.make(geometry, random, counter);
        }
        long found = counter.sample(geometry, anyDigit(geometry), random.nextLong(), PATIENCE);
        if (found == 0) {
            throw new IllegalArgumentException("no " + geometry.size() + "x" + geometry.size()
                    + " grid can be filled" + (geometry.hasRegions() ? " on this jigsaw layout" : "")
                    + (geometry.rules().isEmpty() ? "" : " under the rules " + String.join(",", geometry.rules())));
        }
        return found == 1 ? Optional.of(new FullGrid(geometry, counter.solution())) : Optional.empty();
    }

    /** Returns the candidates of an empty grid. */
    static int[] anyDigit(Geometry geometry) {
        int[] candidates = new int[geometry.cellCount()];
        Arrays.fill(candidates, Digits.all(geometry.size()));
        return candidates;
    }

    Geometry geometry() {
        return geometry;
    }

    /** Returns the grid's own array, which must not be changed. */
    int[] digits() {
        return digits;
    }

    int digit(int cell) {
        return digits[cell];
    }
}
