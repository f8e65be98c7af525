package org.whydoku.plugins.pictures;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;

/** Seeded puzzles with one solution. */
public final class Puzzles {
    private static final long PATIENCE = 2000;

    private Puzzles() {}

    public static Position classic(long seed) {
        return of(Geometry.classic(), seed);
    }

    /** Takes clues out of a full grid until two in five are left, or none can go. */
    public static Position of(Geometry geometry, long seed) {
        Counter counter = new Counter(new Cancellation());
        int[] candidates = new int[geometry.cellCount()];
        Arrays.fill(candidates, Digits.all(geometry.size()));
        counter.sample(geometry, candidates, seed, 1_000_000);
        int[] solution = counter.solution();
        Arrays.setAll(candidates, cell -> Digits.of(solution[cell]));
        Position.Builder puzzle = Position.builder(geometry);
        int spare = solution.length * (geometry.size() > 9 ? 5 : 6) / 10;
        for (int cell : shuffled(solution.length, seed)) {
            candidates[cell] = Digits.all(geometry.size());
            if (spare > 0 && counter.count(geometry, candidates, 2, PATIENCE) == 1) {
                spare--;
            } else {
                candidates[cell] = Digits.of(solution[cell]);
                puzzle.given(cell, solution[cell]);
            }
        }
        return puzzle.build();
    }

    public static int[] solution(Position puzzle) {
        Counter counter = new Counter(new Cancellation());
        counter.count(puzzle, 1);
        return counter.solution();
    }

    /** Returns the puzzle with this many right digits placed. */
    public static Position played(Position puzzle, int count) {
        int[] solution = solution(puzzle);
        Position.Builder played = puzzle.toBuilder();
        shuffled(solution.length, count).stream()
                .filter(cell -> puzzle.value(cell) == 0)
                .limit(count)
                .forEach(cell -> played.place(cell, solution[cell]));
        return played.build();
    }

    /** Returns the position with one wrong candidate taken out of each cell that has three or more. */
    public static Position thinned(Position position) {
        int[] solution = solution(position);
        Position.Builder thinned = position.toBuilder();
        for (int cell = 0; cell < solution.length; cell++) {
            int wrong = position.candidates(cell) & ~Digits.of(solution[cell]);
            if (Digits.count(wrong) >= 2) {
                thinned.restrict(cell, ~Digits.of(Digits.first(wrong)));
            }
        }
        return thinned.build();
    }

    /** Returns random cages of up to five cells that fill a 9x9, with only the givens that it needs. */
    public static Position killer(long seed) {
        Position classic = classic(seed);
        int[] solution = solution(classic);
        boolean[] caged = new boolean[81];
        Random random = new Random(seed);
        List<Clue> cages = new ArrayList<>();
        for (int first = 0; first < 81; first++) {
            List<Integer> cells = new ArrayList<>();
            int digits = 0;
            for (int tries = 0, cell = first; !caged[first] && tries < 6; tries++) {
                if (cell < 81 && !caged[cell] && !Digits.has(digits, solution[cell])) {
                    cells.add(cell);
                    digits |= Digits.of(solution[cell]);
                }
                int from = cells.get(random.nextInt(cells.size()));
                cell = from + (random.nextBoolean() && from % 9 < 8 ? 1 : 9);
            }
            if (!cells.isEmpty()) {
                cells.forEach(cell -> caged[cell] = true);
                cages.add(Clue.of(
                                "cage",
                                cells.stream().mapToInt(cell -> cell).sorted().toArray())
                        .with("sum", IntStream.of(Digits.toArray(digits)).sum()));
            }
        }
        Position killer = Position.builder(Pictures.CATALOGUE.kinds().constrain(Geometry.classic(), cages))
                .build();
        Counter counter = new Counter(new Cancellation());
        for (int cell = 0; counter.count(killer, 2) > 1; cell = (cell + 31) % 81) {
            killer = killer.toBuilder().given(cell, classic.given(cell)).build();
        }
        return killer;
    }

    public static Geometry jigsaw() {
        String layout = "111122333111222333142222363144555663444555666744555669747888869777888999777889999";
        return Geometry.builder(9)
                .noBoxes()
                .regions(layout.chars().map(label -> label - '1').toArray())
                .build();
    }

    static List<Integer> shuffled(int count, long seed) {
        List<Integer> order = new ArrayList<>(IntStream.range(0, count).boxed().toList());
        Collections.shuffle(order, new Random(seed));
        return order;
    }
}
