package org.whydoku.search.diagnose;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.search.Counter;
import org.whydoku.search.Grids;

class DiagnosisTest {
    private final Counter counter = Grids.counter();

    @Test
    void aMistypedClueIsAmongTheRepairs() {
        Position mistyped =
                Position.parse(Grids.ESCARGOT).toBuilder().given(0, 2).build();
        Diagnosis diagnosis = Diagnosis.of(mistyped, 1000, counter);

        assertThat(diagnosis.solutions()).isNotEqualTo(1);
        assertThat(diagnosis.repairs().items()).contains(new Repair(0, 2, 1));
    }

    @Test
    void repairsAndRedundantCluesAreThoseThatTryingEveryChangeFinds() {
        int repairsSeen = 0;
        for (int seed = 0; seed < 40; seed++) {
            Position puzzle = withWrongClue(Grids.puzzle(Geometry.of(6), 0.33, seed), seed);
            Diagnosis diagnosis = Diagnosis.of(puzzle, 100_000, counter);
            List<Repair> repairs = new ArrayList<>();
            List<Integer> redundant = new ArrayList<>();
            for (int cell = 0; cell < 36; cell++) {
                for (int digit = 0; digit <= 6; digit++) {
                    long count = countWith(puzzle, cell, digit);
                    if (count == 1 && diagnosis.solutions() != 1) {
                        repairs.add(new Repair(cell, puzzle.given(cell), digit));
                    }
                    if (digit == 0 && puzzle.given(cell) != 0 && count > 0 && count == diagnosis.solutions()) {
                        redundant.add(cell);
                    }
                }
            }

            assertThat(diagnosis.repairs().items()).containsExactlyInAnyOrderElementsOf(repairs);
            assertThat(diagnosis.redundantClues()).isEqualTo(new Listing<>(redundant, true));
            repairsSeen += repairs.size();
        }
        assertThat(repairsSeen).isPositive();
    }

    @Test
    void noSetOfCluesSmallerThanTheClashIsUnsolvable() {
        int clashes = 0;
        for (int seed = 0; clashes < 12; seed++) {
            Position puzzle = withWrongClue(Grids.puzzle(Geometry.of(6), 0.3, seed), seed);
            if (puzzle.clueCount() <= 12 && counter.count(puzzle, 1) == 0) {
                clashes++;
                Listing<Integer> clash = Diagnosis.of(puzzle, 2, counter).clash();
                int[] cells = IntStream.range(0, 36)
                        .filter(cell -> puzzle.given(cell) != 0)
                        .toArray();

                assertThat(clash.complete()).isTrue();
                assertThat(countOnly(puzzle, clash.items())).isZero();
                for (int subset = 0; subset < 1 << cells.length; subset++) {
                    if (Integer.bitCount(subset) == clash.items().size() - 1) {
                        List<Integer> fewer = IntStream.of(Digits.toArray(subset))
                                .mapToObj(bit -> cells[bit - 1])
                                .toList();
                        assertThat(countOnly(puzzle, fewer)).isOne();
                    }
                }
            }
        }
    }

    @Test
    void theCellsOfADeadlyRectangleDiffer() {
        Diagnosis diagnosis = Diagnosis.of(Position.parse(".2.4.4.221434321"), 1000, counter);

        assertThat(diagnosis.solutions()).isEqualTo(2);
        assertThat(diagnosis.differingCells().items()).containsExactly(0, 2, 4, 6);
        assertThat(Digits.text(diagnosis.trueCandidates().orElseThrow().witnessed(0)))
                .isEqualTo("13");
    }

    @Test
    void rulesThatNoGridFitsClashWithNoClue() {
        Position puzzle =
                Position.builder(Grids.withRules(4, "antiking")).given(0, 1).build();

        assertThat(Diagnosis.of(puzzle, 2, counter).clash()).isEqualTo(new Listing<>(List.of(), true));
    }

    @Test
    void onlyTheCellsThatWentWrongAreMistakes() {
        Position played = Position.parse(Grids.ESCARGOT).toBuilder()
                .place(1, 2)
                .restrict(3, ~Digits.of(8))
                .place(4, 5)
                .build();

        assertThat(Diagnosis.of(played, 2, counter).mistakes()).containsExactly(1, 3);
    }

    @Test
    void aSearchThatIsCutShortSaysSo() {
        Diagnosis diagnosis = Diagnosis.of(Position.parse(Grids.ESCARGOT), 2, 3, counter);

        assertThat(diagnosis.solutions()).isOne();
        assertThat(diagnosis.redundantClues().complete()).isFalse();
    }

    private static Position withWrongClue(Position puzzle, int seed) {
        int cell = seed % puzzle.geometry().cellCount();
        return puzzle.toBuilder()
                .given(cell, Digits.first(puzzle.candidates(cell)))
                .build();
    }

    private long countWith(Position puzzle, int cell, int digit) {
        int[] candidates = IntStream.range(0, 36).map(puzzle::givenCandidates).toArray();
        candidates[cell] = digit == 0 ? Digits.all(6) : Digits.of(digit);
        return counter.count(puzzle.geometry(), candidates, digit == 0 ? 100_000 : 2);
    }

    private long countOnly(Position puzzle, List<Integer> cells) {
        Position.Builder builder = Position.builder(puzzle.geometry());
        cells.forEach(cell -> builder.given(cell, puzzle.given(cell)));
        return counter.count(builder.build(), 1);
    }
}
