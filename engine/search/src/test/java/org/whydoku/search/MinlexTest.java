package org.whydoku.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;

class MinlexTest {

    @Test
    void allIsomorphsHaveOneFormAndNoneReadsLower() {
        Random random = new Random(1);
        for (int seed = 0; seed < 30; seed++) {
            Position puzzle = Grids.puzzle(Geometry.classic(), 0.15 + seed * 0.03, seed);
            Position form = Minlex.of(puzzle);

            assertThat(form.clueCount()).isEqualTo(puzzle.clueCount());
            assertThat(Grids.counter().count(form, 200))
                    .isEqualTo(Grids.counter().count(puzzle, 200));
            assertThat(Minlex.of(isomorph(puzzle, random))).isEqualTo(form);
            for (int tries = 0; tries < 200; tries++) {
                assertThat(isomorph(puzzle, random).givensText()).isGreaterThanOrEqualTo(form.givensText());
            }
        }
    }

    @Test
    void cluesMoveAsFarBackAsTheirRelationsAllow() {
        Position.Builder twoInARow =
                Position.builder(Geometry.classic()).given(0, 7).given(4, 3);

        assertThat(Minlex.of(twoInARow.build()).givensText()).isEqualTo(".".repeat(77) + "1..2");
    }

    @Test
    void progressMovesWithTheGivens() {
        Position puzzle = Position.parse(Grids.ESCARGOT);
        Position played =
                puzzle.toBuilder().place(1, 6).restrict(2, ~Digits.of(4)).build();
        Position form = Minlex.of(played);

        assertThat(form.puzzle()).isEqualTo(Minlex.of(puzzle));
        assertThat(form.hasRemovals()).isTrue();
        assertThat(candidateCount(form)).isEqualTo(candidateCount(played));
        assertThat(Grids.counter().count(form, 2)).isOne();
    }

    @Test
    void otherGridsAreRefused() {
        assertThatThrownBy(() -> Minlex.of(
                        Position.builder(Grids.withRules(9, "diagonal")).build()))
                .isInstanceOf(InvalidPuzzleException.class)
                .hasMessageContaining("diagonal");
    }

    private static int candidateCount(Position position) {
        return IntStream.of(Counter.candidatesOf(position)).map(Digits::count).sum();
    }

    /** Moves the lines by chance, and names the digits in the order in which they then appear. */
    private static Position isomorph(Position puzzle, Random random) {
        List<Integer> rows = lineOrder(random);
        List<Integer> columns = lineOrder(random);
        boolean transposed = random.nextBoolean();
        List<Integer> names = new ArrayList<>(List.of(0));
        Position.Builder builder = Position.builder(Geometry.classic());
        for (int cell = 0; cell < 81; cell++) {
            int row = rows.get(cell / 9);
            int column = columns.get(cell % 9);
            int digit = puzzle.given(transposed ? column * 9 + row : row * 9 + column);
            if (!names.contains(digit)) {
                names.add(digit);
            }
            builder.given(cell, names.indexOf(digit));
        }
        return builder.build();
    }

    private static List<Integer> lineOrder(Random random) {
        List<Integer> lines = new ArrayList<>();
        for (int band : shuffled(random)) {
            shuffled(random).forEach(line -> lines.add(3 * band + line));
        }
        return lines;
    }

    private static List<Integer> shuffled(Random random) {
        List<Integer> three = new ArrayList<>(List.of(0, 1, 2));
        Collections.shuffle(three, random);
        return three;
    }
}
