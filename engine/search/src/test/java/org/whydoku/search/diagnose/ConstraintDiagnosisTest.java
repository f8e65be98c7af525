package org.whydoku.search.diagnose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.search.TestKinds.clue;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.generate.Symmetry;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.search.Counter;
import org.whydoku.search.Grids;
import org.whydoku.search.TestKinds;

class ConstraintDiagnosisTest {
    private static final Geometry FOUR = Geometry.of(4);

    private final Counter counter = Grids.counter();

    @Test
    void theClashNamesOnlyTheCagesAndGivensThatTakePart() {
        Position puzzle = puzzle(clue("cage", 3, 0, 1), clue("cage", 5, 14, 15)).toBuilder()
                .given(3, 1)
                .given(9, 2)
                .build();
        Diagnosis diagnosis = diagnose(puzzle, 100);

        assertThat(diagnosis.clash()).isEqualTo(new Listing<>(List.of(3), true));
        assertThat(diagnosis.clashingConstraints()).containsExactly(0);
    }

    @Test
    void aConstraintIsRedundantIfTheCountStaysWithoutIt() {
        int redundant = 0;
        for (int seed = 0; seed < 30; seed++) {
            List<Clue> clues = TestKinds.random(FOUR, Grids.full(FOUR, seed), seed % 3 == 0, 0.9, seed);
            long count = counter.count(puzzle(clues.toArray(Clue[]::new)), 1000);
            List<Integer> expected = IntStream.range(0, clues.size())
                    .filter(index -> counter.count(without(clues, index), 1000) == count)
                    .boxed()
                    .toList();

            // With the low limit the count is not known, and a breach must be searched for.
            for (int limit : new int[] {2, 1000}) {
                assertThat(diagnose(puzzle(clues.toArray(Clue[]::new)), limit).redundantConstraints())
                        .as("seed %d", seed)
                        .isEqualTo(new Listing<>(expected, true));
            }
            redundant += expected.size();
        }
        assertThat(redundant).isGreaterThan(10);
    }

    @Test
    void aClueThatHoldsOffANegativeRuleIsNotRedundant() {
        Position puzzle = puzzle(clue("sum", 10, 0, 1, 2, 3), clue("gap", 1, 4, 5));

        assertThat(diagnose(puzzle, 1000).redundantConstraints().items()).containsExactly(1);
    }

    @Test
    void theConstraintThatSpoilsAPuzzleIsToBeDropped() {
        Position.Builder builder =
                puzzle(clue("cage", 3, 0, 1), clue("cage", 3, 14, 15), clue("sum", 7, 0, 4)).toBuilder();
        int[] digits = {0, 2, 3, 4, 0, 4, 1, 2, 2, 1, 4, 3, 4, 3, 0, 0};
        IntStream.range(0, digits.length).forEach(cell -> builder.given(cell, digits[cell]));

        assertThat(diagnose(builder.build(), 10).constraintsToDrop().items()).containsExactly(2);
    }

    @Test
    void anEmptyFourByFourNeedsFourGivensAndThatIsProved() {
        Completion completion = diagnose(puzzle(), 10).completion().orElseThrow();

        assertThat(completion.givens()).hasSize(4);
        assertThat(completion.fewest()).isTrue();
        assertCompletes(puzzle(), completion);
    }

    @Test
    void aDraftWithTooManySolutionsToListIsCompletedInItsSymmetry() {
        Position draft =
                Position.builder(Geometry.of(6)).given(1, 1).given(4, 2).build();
        Completion completion =
                Diagnosis.of(draft, 10, 50_000, counter).completion().orElseThrow();

        assertThat(completion.symmetry()).isEqualTo(Symmetry.VERTICAL);
        assertThat(completion.fewest()).isFalse();
        assertThat(completion.givens()).hasSizeBetween(6, 8);
        assertCompletes(draft, completion);
    }

    private void assertCompletes(Position draft, Completion completion) {
        Position.Builder builder = draft.toBuilder();
        completion.givens().forEach(given -> builder.given(given.cell(), given.to()));
        BitSet cells = Clues.cellsOf(builder.build());

        assertThat(counter.count(builder.build(), 2)).isOne();
        assertThat(completion.symmetry().holds(draft.geometry(), cells)).isTrue();
    }

    private Diagnosis diagnose(Position puzzle, int limit) {
        return Diagnosis.of(puzzle, limit, TestKinds.ALL, counter);
    }

    private static Position without(List<Clue> clues, int index) {
        List<Clue> rest = new ArrayList<>(clues);
        rest.remove(index);
        return puzzle(rest.toArray(Clue[]::new));
    }

    private static Position puzzle(Clue... clues) {
        return Position.builder(TestKinds.ALL.constrain(FOUR, List.of(clues))).build();
    }
}
