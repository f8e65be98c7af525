package org.whydoku.plugins.generators;

import java.util.Optional;
import java.util.random.RandomGenerator;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.service.SolutionCounter;

/**
 * Makes a jigsaw layout together with a grid that fills it, since a large layout drawn by itself is seldom fillable in
 * any reasonable time.
 */
final class RandomJigsaw {
    private static final int LARGEST_FREE_SIZE = 10;
    private static final int ROUNDS = 8;
    private static final long PATIENCE = 2000;

    private RandomJigsaw() {}

    /** Returns a full grid with the size and rules of a geometry, unless the layouts tried could not be filled. */
    static Optional<FullGrid> make(Geometry plain, RandomGenerator random, SolutionCounter counter) {
        Regions regions = new Regions(plain);
        if (plain.size() <= LARGEST_FREE_SIZE) {
            regions.shuffle(new int[plain.cellCount()], random);
            return fill(regions, random, counter).map(digits -> new FullGrid(regions.geometry(), digits));
        }
        int[] digits = fill(regions, random, counter).orElse(null);
        if (digits == null) {
            return Optional.empty();
        }
        // Trades between cells of one digit keep the grid valid. Each new filling opens other such trades.
        for (int round = 0; round < ROUNDS; round++) {
            regions.shuffle(digits, random);
            int[] refilled = fill(regions, random, counter).orElse(null);
            if (refilled == null) {
                break;
            }
            digits = refilled;
        }
        return Optional.of(new FullGrid(regions.geometry(), digits));
    }

    private static Optional<int[]> fill(Regions regions, RandomGenerator random, SolutionCounter counter) {
        Geometry geometry = regions.geometry();
        long found = counter.sample(geometry, FullGrid.anyDigit(geometry), random.nextLong(), PATIENCE);
        return found == 1 ? Optional.of(counter.solution()) : Optional.empty();
    }
}
