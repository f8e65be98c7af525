package org.whydoku.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;

class ConstraintSearchTest {
    private static final Geometry FOUR = Geometry.of(4);

    private final Counter counter = Grids.counter();

    @Test
    void countsAndTrueCandidatesAreThoseOfBruteForce() {
        Set<Integer> counts = new HashSet<>();
        for (Geometry plain : List.of(FOUR, Geometry.builder(4).noBoxes().build())) {
            List<int[]> grids = new ArrayList<>();
            listGrids(plain, new int[plain.cellCount()], 0, grids);
            for (int seed = 0; seed < 150; seed++) {
                List<Clue> clues = mixed(plain, seed, 0.2 + seed % 4 * 0.15);
                List<int[]> solutions = grids.stream()
                        .filter(grid -> clues.stream().allMatch(clue -> TestKinds.holds(clue, grid)))
                        .toList();
                Position puzzle =
                        Position.builder(TestKinds.ALL.constrain(plain, clues)).build();

                assertThat(counter.count(puzzle, 1000)).as("%s", clues).isEqualTo(solutions.size());
                assertThat(counter.count(puzzle.geometry(), Grids.empty(plain), 1000))
                        .as("%s", clues)
                        .isEqualTo(solutions.size());
                TrueCandidates found = counter.trueCandidates(puzzle, 1_000_000);
                for (int cell = 0; cell < plain.cellCount(); cell++) {
                    assertThat(found.witnessed(cell)).isEqualTo(digitsIn(solutions, cell));
                }
                counts.add(solutions.size());
            }
        }
        assertThat(counts).contains(0, 1, 2).hasSizeGreaterThan(20);
    }

    @Test
    void countsAreThoseOfChoco() {
        Set<Long> counts = new HashSet<>();
        for (int seed = 0; seed < 40; seed++) {
            Geometry plain = Geometry.of(seed % 4 == 0 ? 9 : 6);
            List<Clue> clues = plain.size() == 9
                    ? TestKinds.random(plain, Grids.full(plain, seed), seed % 8 == 0, 1, seed)
                    : mixed(plain, seed, 0.8);
            int[] candidates = Counter.candidatesOf(Grids.puzzle(plain, plain.size() == 9 ? 0.17 : 0.02, seed));
            long count = counter.count(TestKinds.ALL.constrain(plain, clues), candidates, 300);

            assertThat(count).as("seed %d", seed).isEqualTo(ChocoOracle.count(plain, clues, candidates, 300));
            counts.add(count);
        }
        assertThat(counts).contains(0L).hasSizeGreaterThan(10);
    }

    @Test
    void learningLosesNoSolutionOfAKillerWithNoGivens() {
        Geometry plain = Geometry.classic();
        for (int seed = 0; seed < 12; seed++) {
            int[] digits = Grids.full(plain, seed);
            Geometry killer = TestKinds.ALL.constrain(plain, TestKinds.random(plain, digits, true, 0.95, seed));
            int[] candidates = Grids.empty(plain);
            long whole = counter.count(killer, candidates, 2000);
            long inParts = 0;
            for (int digit = 1; digit <= 9; digit++) {
                candidates[40] = Digits.of(digit);
                inParts += counter.count(killer, candidates, 2000);
            }

            assertThat(whole).as("seed %d", seed).isPositive().isEqualTo(Math.min(2000, inParts));
            assertThat(counter.count(Position.builder(killer).build(), 2000)).isEqualTo(whole);
        }
    }

    @Test
    void longAndOverlappingTotalsLoseNoSolution() {
        Geometry plain = Geometry.of(6);
        Set<Long> counts = new HashSet<>();
        for (int seed = 0; seed < 25; seed++) {
            int[] digits = Grids.full(plain, seed);
            Random random = new Random(seed);
            List<Clue> clues = new ArrayList<>();
            for (int start = 0; start < 26; start += 1 + random.nextInt(4)) {
                int[] cells = IntStream.range(start, start + 10)
                        .filter(cell -> random.nextInt(5) > 0)
                        .toArray();
                String kind = random.nextBoolean() ? "sum" : "arrow";
                int[] own = Arrays.stream(cells).map(cell -> digits[cell]).toArray();
                clues.add(TestKinds.clue(kind, TestKinds.valueOf(kind, own), cells));
            }
            int[] candidates = Grids.empty(plain);
            IntStream.of(0, 7, 14, 21, 28, 35).forEach(cell -> candidates[cell] = Digits.of(digits[cell]));
            long count = counter.count(TestKinds.ALL.constrain(plain, clues), candidates, 300);

            assertThat(count).as("seed %d", seed).isEqualTo(ChocoOracle.count(plain, clues, candidates, 300));
            counts.add(count);
        }
        assertThat(counts).hasSizeGreaterThan(2);
    }

    @Test
    void totalsThatShareATailAreHeldAgainstEachOtherWithoutABranch() {
        int[] tail = {10, 21, 32, 43, 46, 57, 68, 79};
        int[] longer = IntStream.concat(IntStream.of(0), Arrays.stream(tail)).toArray();
        Geometry grid = TestKinds.ALL.constrain(
                Geometry.classic(), List.of(TestKinds.clue("sum", 40, tail), TestKinds.clue("sum", 50, longer)));

        assertThat(counter.count(grid, Grids.empty(grid), 1, 0)).isZero();
    }

    @Test
    void totalsThatCompeteForTheLowDigitsOfABoxAreRefutedWithoutABranch() {
        List<Clue> sums = List.of(
                TestKinds.clue("sum", 11, 0, 1, 2, 40),
                TestKinds.clue("sum", 11, 9, 10, 11, 50),
                TestKinds.clue("sum", 24, 18, 19, 20, 60));
        Geometry grid = TestKinds.ALL.constrain(Geometry.classic(), sums);

        assertThat(counter.count(grid, Grids.empty(grid), 1, 0)).isZero();
    }

    @Test
    void cagesThatBothNeedTheNineOfOneRowAreRefutedWithoutABranch() {
        Geometry killer = TestKinds.ALL.constrain(
                Geometry.classic(),
                List.of(TestKinds.clue("cage", 22, 2, 3, 12), TestKinds.clue("cage", 22, 5, 6, 15)));
        int[] candidates = Grids.empty(killer);
        candidates[12] &= ~Digits.of(9);
        assertThat(counter.count(killer, candidates, 1)).isOne();

        candidates[15] &= ~Digits.of(9);
        assertThat(counter.count(killer, candidates, 1, 0)).isZero();
    }

    @Test
    void aDigitThatOnlyACageForcesIsForced() {
        int[] digits = Grids.full(FOUR, 1);
        Geometry caged = TestKinds.ALL.constrain(FOUR, List.of(TestKinds.clue("cage", digits[0], 0)));

        assertThat(counter.isForced(caged, Grids.empty(FOUR), digits, 0)).isTrue();
        assertThat(counter.isForced(caged, Grids.empty(FOUR), digits, 1)).isFalse();
    }

    @Test
    void totalsThatCannotMakeUpTheGridAreRefutedWithoutABranch() {
        List<Clue> halves = new ArrayList<>();
        for (int column = 0; column < 9; column++) {
            halves.add(TestKinds.clue("cage", column == 0 ? 16 : 15, column, column + 9, column + 18));
        }
        Geometry killer = TestKinds.ALL.constrain(Geometry.classic(), halves);

        assertThat(counter.count(killer, Grids.empty(killer), 1, 0)).isZero();
    }

    /** Every third set has a clue that was true of another grid. */
    private static List<Clue> mixed(Geometry plain, int seed, double share) {
        List<Clue> clues =
                new ArrayList<>(TestKinds.random(plain, Grids.full(plain, seed), seed % 5 == 0, share, seed));
        if (seed % 3 == 0) {
            clues.addAll(TestKinds.random(plain, Grids.full(plain, seed + 1), false, 0.2, seed + 1));
        }
        return clues;
    }

    private static int digitsIn(List<int[]> solutions, int cell) {
        return solutions.stream().mapToInt(grid -> Digits.of(grid[cell])).reduce(0, (first, second) -> first | second);
    }

    private static void listGrids(Geometry plain, int[] grid, int cell, List<int[]> grids) {
        if (cell == grid.length) {
            grids.add(grid.clone());
            return;
        }
        for (int digit = 1; digit <= plain.size(); digit++) {
            grid[cell] = digit;
            if (Arrays.stream(plain.peers(cell)).noneMatch(peer -> peer < cell && grid[peer] == grid[cell])) {
                listGrids(plain, grid, cell + 1, grids);
            }
        }
    }
}
