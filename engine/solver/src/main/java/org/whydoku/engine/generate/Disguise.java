package org.whydoku.engine.generate;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;

/** Makes a puzzle look new while its logic stays the same. */
final class Disguise {
    private Disguise() {}

    /** Renames the digits, and on a plain grid also reorders lines, bands and stacks. Further rules may forbid both. */
    static Position of(Position puzzle, RandomGenerator random) {
        Geometry geometry = puzzle.geometry();
        if (geometry.hasConstraints() || puzzle.isSukaku()) {
            return puzzle;
        }
        int size = geometry.size();
        boolean plain = geometry.rules().isEmpty() && !geometry.hasRegions() && geometry.boxHeight() > 0;
        int[] digits = shuffled(size, random);
        int[] rows = plain
                ? lines(size, geometry.boxHeight(), random)
                : IntStream.range(0, size).toArray();
        int[] columns = plain ? lines(size, geometry.boxWidth(), random) : rows;
        boolean transposed = plain && geometry.boxHeight() == geometry.boxWidth() && random.nextBoolean();
        Position.Builder disguised = Position.builder(geometry);
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            int row = rows[geometry.row(cell)];
            int column = columns[geometry.column(cell)];
            if (puzzle.given(cell) != 0) {
                disguised.given(
                        transposed ? geometry.cell(column, row) : geometry.cell(row, column),
                        digits[puzzle.given(cell) - 1] + 1);
            }
        }
        return disguised.build();
    }

    /** Returns an order of the lines that keeps each band together. */
    private static int[] lines(int size, int band, RandomGenerator random) {
        return Arrays.stream(shuffled(size / band, random))
                .flatMap(first -> Arrays.stream(shuffled(band, random)).map(line -> first * band + line))
                .toArray();
    }

    static int[] shuffled(int count, RandomGenerator random) {
        int[] order = new int[count];
        for (int last = 0; last < count; last++) {
            int other = random.nextInt(last + 1);
            order[last] = order[other];
            order[other] = last;
        }
        return order;
    }
}
