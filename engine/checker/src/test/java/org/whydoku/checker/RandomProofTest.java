package org.whydoku.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Constraint;
import org.whydoku.api.constraint.Diagram;
import org.whydoku.api.constraint.Text;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Total;
import org.whydoku.api.proof.Truth;

/** Throws random proofs at the checker on grids small enough to list every solution. */
class RandomProofTest {
    private static final int[] NONE = {};
    private static final List<Geometry> GRIDS = List.of(
            Geometry.of(4),
            Geometry.builder(4).noBoxes().build(),
            Geometry.builder(4).rules(List.of(Rules.DIAGONAL)).build(),
            Geometry.builder(4).rules(List.of(Rules.ANTIKNIGHT)).build());

    private final Random random = new Random(5);
    private Geometry grid = Geometry.of(4);

    @Test
    void whateverIsAcceptedHoldsInEverySolution() {
        Map<String, Integer> accepted = new TreeMap<>();
        for (Geometry geometry : GRIDS) {
            grid = geometry;
            List<int[]> grids = new ArrayList<>();
            fill(new int[16], 0, grids);
            for (int round = 0; round < 150; round++) {
                tryProofs(positionWithin(grids.get(random.nextInt(grids.size()))), grids, accepted);
            }
        }

        assertThat(accepted).containsOnlyKeys(Proof.COVER, Proof.CASES, Proof.CHAIN, Proof.SWAP);
        assertThat(accepted.values()).allMatch(count -> count > 100);
    }

    @Test
    void whateverIsAcceptedUnderConstraintsHoldsInEverySolution() {
        List<int[]> grids = new ArrayList<>();
        fill(new int[16], 0, grids);
        Map<String, Integer> accepted = new TreeMap<>();
        for (int round = 0; round < 400; round++) {
            int[] solution = grids.get(random.nextInt(grids.size()));
            List<Equation> equations =
                    Stream.generate(() -> equationOf(solution)).limit(4).toList();
            grid = Geometry.of(4)
                    .withConstraints(
                            equations.stream().map(Equation::toConstraint).toList());
            List<int[]> allowed = grids.stream()
                    .filter(each -> equations.stream().allMatch(equation -> equation.isMetBy(each)))
                    .toList();
            tryProofs(positionWithin(solution), allowed, accepted);
        }

        assertThat(accepted).containsOnlyKeys(Proof.COVER, Proof.CASES, Proof.CHAIN, Proof.RULE, Proof.SUM);
        assertThat(accepted.values()).as("%s", accepted).allMatch(count -> count > 100);
    }

    @Test
    void aTotalThatTheArgumentNeverReachesMustStillMakeSense() {
        Equation pair = new Equation(new int[] {0, 1}, new int[] {1, 1}, new int[] {1, 2});
        Checker checker = Checker.of(
                Position.builder(Geometry.of(4).withConstraints(List.of(pair.toConstraint())))
                        .build(),
                () -> false);
        int[] target = {Candidate.of(0, 4)};

        for (int factor : new int[] {1, 2_000_000_000}) {
            Proof proof =
                    Proof.cases(NONE, new int[] {0}, List.of(Total.of(new int[] {0}, new int[] {factor}, NONE, NONE)));
            assertThat(checker.check(NONE, target, List.of(Claim.fails(target, proof)))
                            .isValid())
                    .isEqualTo(factor == 1);
        }
    }

    @Test
    void theSumOfAllRowsIsNoProofOfWhateverIsTrue() {
        Checker checker = Checker.of(
                Position.parse(".67...2...8.2.4..3.3...6..8..2....4........7....4.8....9..6.....5.9....28..3.5.94"),
                () -> true);
        int[] ones = IntStream.generate(() -> 1).limit(9).toArray();
        Total rows = Total.of(IntStream.range(0, 9).toArray(), ones, NONE, NONE);
        int[] target = {Candidate.of(0, 1)};

        for (Proof proof : List.of(Proof.sum(rows), Proof.cases(NONE, NONE, List.of(rows)))) {
            assertThat(checker.check(NONE, target, List.of(Claim.fails(target, proof)))
                            .reason())
                    .contains("open cells; the limit is 40");
        }
    }

    private Equation equationOf(int[] solution) {
        int[] cells =
                random.ints(0, 16).distinct().limit(2L + random.nextInt(2)).toArray();
        int[] weights =
                random.ints(cells.length, 0, 4).map(pick -> pick == 0 ? -1 : 1).toArray();
        return new Equation(cells, weights, solution);
    }

    /** Cells and pairs that are drawn freely almost never balance, so these are rectangles, of which some are spoilt. */
    @Test
    void anAcceptedSwapOfPairsNeverRemovesADigitOfTheSolution() {
        int accepted = 0;
        int wouldBeWrong = 0;
        for (Geometry geometry : GRIDS) {
            grid = geometry;
            List<int[]> grids = new ArrayList<>();
            fill(new int[16], 0, grids);
            for (int round = 0; round < 6000; round++) {
                int[] solution = grids.get(random.nextInt(grids.size()));
                int[] cells = rectangle();
                int pair = Digits.of(solution[cells[1]]) | Digits.of(solution[cells[3]]);
                Position position = confinedTo(pair, cells, solution);
                int[] pairs = {pair, pair, pair, random.nextInt(5) == 0 ? random.nextInt(16) : pair};
                Proof proof = Proof.swapPairs(cells, pairs);
                int target = Candidate.of(cells[0], solution[cells[random.nextBoolean() ? 1 : 3]]);
                Checker checker = Checker.of(
                        position,
                        () -> grids.stream()
                                        .filter(each -> fits(each, position.puzzle()))
                                        .count()
                                == 1);
                boolean wrong = solution[cells[0]] == Candidate.digit(target);
                boolean valid = checker.check(NONE, new int[] {target}, List.of(Claim.fails(target, proof)))
                        .isValid();

                assertThat(valid && wrong).as("%s", position).isFalse();
                accepted += valid ? 1 : 0;
                wouldBeWrong += wrong ? 1 : 0;
            }
        }

        assertThat(accepted).isGreaterThan(100);
        assertThat(wouldBeWrong).isGreaterThan(100);
    }

    /** Returns a corner, its two neighbours and the opposite one. */
    private int[] rectangle() {
        int corner = random.nextInt(16);
        int row = (corner / 4 + 1 + random.nextInt(3)) % 4;
        int column = (corner + 1 + random.nextInt(3)) % 4;
        return new int[] {corner, corner / 4 * 4 + column, row * 4 + corner % 4, row * 4 + column};
    }

    /** Some clues outside the cells, of which all but the first keep only the pair and their own digit. */
    private Position confinedTo(int pair, int[] cells, int[] solution) {
        Position.Builder position = Position.builder(grid);
        for (int cell = 0; cell < solution.length; cell++) {
            int place = Arrays.stream(cells).boxed().toList().indexOf(cell);
            if (place > 0) {
                position.restrict(cell, pair | Digits.of(solution[cell]));
            } else if (place < 0 && random.nextInt(5) < 2) {
                position.given(cell, solution[cell]);
            }
        }
        return position.build();
    }

    private void tryProofs(Position position, List<int[]> grids, Map<String, Integer> accepted) {
        List<int[]> solutions =
                grids.stream().filter(each -> fits(each, position)).toList();
        boolean proper =
                grids.stream().filter(each -> fits(each, position.puzzle())).count() == 1;
        Checker checker = Checker.of(position, () -> proper);
        for (int attempt = 0; attempt < 400; attempt++) {
            int target = candidate();
            int[] conclusion = {target};
            boolean places = random.nextBoolean();
            Proof proof = proof(2);
            Verdict verdict = places
                    ? checker.check(conclusion, NONE, List.of(Claim.holds(target, proof)))
                    : checker.check(NONE, conclusion, List.of(Claim.fails(target, proof)));
            if (verdict.isValid()) {
                accepted.merge(proof.form(), 1, Integer::sum);
                assertThat(solutions)
                        .as("%s in %s", proof.form(), position)
                        .allMatch(each -> (each[Candidate.cell(target)] == Candidate.digit(target)) == places);
            }
        }
    }

    /** Some digits of the solution as clues, and some other candidates ruled out. */
    private Position positionWithin(int[] solution) {
        Position.Builder position = Position.builder(grid);
        int clues = random.nextInt(7);
        for (int cell = 0; cell < solution.length; cell++) {
            if (random.nextInt(16) < clues) {
                position.given(cell, solution[cell]);
            } else if (random.nextBoolean()) {
                position.restrict(cell, random.nextInt(16) | Digits.of(solution[cell]));
            }
        }
        return position.build();
    }

    private Proof proof(int depth) {
        int[] cells =
                random.ints(0, 16).distinct().limit(1L + random.nextInt(6)).toArray();
        if (grid.hasConstraints() && random.nextBoolean()) {
            return switch (random.nextInt(3)) {
                case 0 -> Proof.rule(random.nextInt(grid.diagramCount() + 1));
                case 1 -> Proof.sum(total());
                default ->
                    Proof.cases(
                            truths(random.nextInt(4)),
                            random.ints(random.nextInt(3), 0, grid.diagramCount())
                                    .toArray(),
                            List.of(total()));
            };
        }
        return switch (random.nextInt(depth > 0 ? 5 : 4)) {
            case 0 -> Proof.cover(truths(1 + random.nextInt(3)), truths(random.nextInt(5)));
            case 1 -> Proof.cases(truths(1 + random.nextInt(6)));
            case 2 -> Proof.swap(cells, truths(random.nextInt(3)));
            case 3 -> Proof.swapPairs(cells, random.ints(cells.length, 3, 13).toArray());
            default ->
                Proof.chain(Stream.generate(() -> claim(depth - 1))
                        .limit(1L + random.nextInt(3))
                        .toList());
        };
    }

    private Total total() {
        int[] houses = random.ints(random.nextInt(3), 0, grid.houseCount()).toArray();
        int[] diagrams = random.ints(random.nextInt(3), 0, grid.diagramCount()).toArray();
        return Total.of(
                houses,
                random.ints(houses.length, -1, 3).toArray(),
                diagrams,
                random.ints(diagrams.length, -2, 2).toArray());
    }

    private Claim claim(int depth) {
        int[] candidates =
                IntStream.generate(this::candidate).limit(random.nextInt(3)).toArray();
        return random.nextBoolean() ? Claim.holds(candidates, proof(depth)) : Claim.fails(candidates, proof(depth));
    }

    private int[] truths(int count) {
        return IntStream.generate(() -> random.nextInt(3) == 0
                        ? Truth.ofCell(random.nextInt(16))
                        : Truth.ofHouse(random.nextInt(grid.houseCount()), 1 + random.nextInt(4)))
                .limit(count)
                .toArray();
    }

    private int candidate() {
        return Candidate.of(random.nextInt(16), 1 + random.nextInt(4));
    }

    private static boolean fits(int[] solution, Position position) {
        return IntStream.range(0, 16).allMatch(cell -> Digits.has(position.candidates(cell), solution[cell]));
    }

    private void fill(int[] values, int cell, List<int[]> found) {
        if (cell == values.length) {
            found.add(values.clone());
            return;
        }
        for (int digit = 1; digit <= 4; digit++) {
            values[cell] = digit;
            if (IntStream.of(grid.peers(cell)).noneMatch(peer -> peer < cell && values[peer] == values[cell])) {
                fill(values, cell + 1, found);
            }
        }
    }

    /** A weighted sum that a known solution meets. */
    private static final class Equation {
        private final int[] cells;
        private final int[] weights;
        private final int total;

        Equation(int[] cells, int[] weights, int[] solution) {
            this.cells = cells;
            this.weights = weights;
            total = sumIn(solution);
        }

        boolean isMetBy(int[] digits) {
            return sumIn(digits) == total;
        }

        Constraint toConstraint() {
            Text words = Text.of("sum");
            List<Diagram> diagrams = List.of(Diagram.ofTotal(Geometry.of(4), cells, weights, total));
            return Constraint.of(Clue.of("sum", cells), NONE, diagrams, List.of(), words, words, words);
        }

        private int sumIn(int[] digits) {
            return IntStream.range(0, cells.length)
                    .map(index -> weights[index] * digits[cells[index]])
                    .sum();
        }
    }
}
