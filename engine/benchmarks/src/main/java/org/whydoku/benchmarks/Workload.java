package org.whydoku.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;

/** An endless round of puzzles, long enough that the processor cannot learn their branches. */
final class Workload {
    /** "Golden Nugget", by tarek. */
    private static final String HARD =
            ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";

    private static final int CELLS_IN_ALL = 20_000;
    private static final long PATIENCE = 100;

    private final List<Position> puzzles;
    private int next;

    private Workload(List<Position> puzzles) {
        this.puzzles = puzzles;
    }

    /** Takes "minimal", "hard", or a file with a classic puzzle at the start of each line. */
    static Workload classic(String name) throws IOException {
        return switch (name) {
            case "minimal" -> dug(Geometry.classic());
            case "hard" -> isomorphs();
            default ->
                new Workload(Files.readAllLines(Path.of(name)).stream()
                        .map(line -> Position.parse(line.substring(0, HARD.length())))
                        .toList());
        };
    }

    /** Takes clues out of random grids while a short search shows that one solution is left. */
    static Workload dug(Geometry geometry) {
        Counter counter = new Counter(new Cancellation());
        Random random = new Random(1);
        List<Position> puzzles = new ArrayList<>();
        while (puzzles.size() * geometry.cellCount() < CELLS_IN_ALL) {
            counter.sample(geometry, emptyGrid(geometry), random.nextLong(), Long.MAX_VALUE);
            int[] digits = counter.solution();
            int[] clues = Arrays.stream(digits).map(Digits::of).toArray();
            Position.Builder puzzle = Position.builder(geometry);
            for (int cell : shuffled(clues.length, random)) {
                clues[cell] = Digits.all(geometry.size());
                if (counter.count(geometry, clues, 2, PATIENCE) != 1) {
                    clues[cell] = Digits.of(digits[cell]);
                    puzzle.given(cell, digits[cell]);
                }
            }
            puzzles.add(puzzle.build());
        }
        return new Workload(puzzles);
    }

    static int[] emptyGrid(Geometry geometry) {
        int[] candidates = new int[geometry.cellCount()];
        Arrays.fill(candidates, Digits.all(geometry.size()));
        return candidates;
    }

    Position next() {
        next = (next + 1) % puzzles.size();
        return puzzles.get(next);
    }

    private static Workload isomorphs() {
        Position model = Position.parse(HARD);
        Random random = new Random(1);
        List<Position> puzzles = new ArrayList<>();
        while (puzzles.size() * HARD.length() < CELLS_IN_ALL) {
            int[] rows = lineOrder(random);
            int[] columns = lineOrder(random);
            List<Integer> digits = shuffled(9, random);
            Position.Builder puzzle = Position.builder(Geometry.classic());
            for (int cell = 0; cell < HARD.length(); cell++) {
                int given = model.given(rows[cell / 9] * 9 + columns[cell % 9]);
                puzzle.given(cell, given == 0 ? 0 : digits.get(given - 1) + 1);
            }
            puzzles.add(puzzle.build());
        }
        return new Workload(puzzles);
    }

    private static int[] lineOrder(Random random) {
        return shuffled(3, random).stream()
                .flatMapToInt(band -> shuffled(3, random).stream().mapToInt(line -> 3 * band + line))
                .toArray();
    }

    private static List<Integer> shuffled(int count, Random random) {
        List<Integer> numbers =
                new ArrayList<>(IntStream.range(0, count).boxed().toList());
        Collections.shuffle(numbers, random);
        return numbers;
    }
}
