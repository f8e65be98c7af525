package org.whydoku.engine.generate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Kinds;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;

/** Makes a puzzle look new while its logic stays the same. */
final class Disguise {
    private Disguise() {}

    /** Renames the digits, and on a plain grid also reorders lines, bands and stacks. Further rules may forbid both. */
    static Position of(Position puzzle, Kinds kinds, RandomGenerator random) {
        Geometry geometry = puzzle.geometry();
        if (puzzle.isSukaku()) {
            return puzzle;
        }
        if (geometry.hasConstraints()) {
            return geometry.withoutConstraints().isClassic() ? turned(puzzle, kinds, random) : puzzle;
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

    /** Drawn rules can only be turned and mirrored, and a kind may refuse even that. */
    private static Position turned(Position puzzle, Kinds kinds, RandomGenerator random) {
        Geometry grid = puzzle.geometry().withoutConstraints();
        int last = grid.size() - 1;
        boolean upsideDown = random.nextBoolean();
        boolean mirrored = random.nextBoolean();
        boolean transposed = random.nextBoolean();
        IntUnaryOperator image = cell -> {
            int row = upsideDown ? last - grid.row(cell) : grid.row(cell);
            int column = mirrored ? last - grid.column(cell) : grid.column(cell);
            return transposed ? grid.cell(column, row) : grid.cell(row, column);
        };
        List<Clue> clues = new ArrayList<>();
        for (Clue clue : puzzle.geometry().clues()) {
            Clue moved =
                    Clue.of(clue.kind(), Arrays.stream(clue.cells()).map(image).toArray());
            for (Map.Entry<String, String> parameter : clue.parameters().entrySet()) {
                moved = moved.with(parameter.getKey(), parameter.getValue());
            }
            clues.add(moved);
        }
        try {
            Position.Builder turned = Position.builder(kinds.constrain(grid, clues));
            IntStream.range(0, grid.cellCount())
                    .forEach(cell -> turned.given(image.applyAsInt(cell), puzzle.given(cell)));
            return turned.build();
        } catch (IllegalArgumentException refused) {
            return puzzle;
        }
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
