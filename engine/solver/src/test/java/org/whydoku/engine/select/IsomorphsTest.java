package org.whydoku.engine.select;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.search.Minlex;

class IsomorphsTest {
    private static final String FULL =
            "123456789456789123789123456231674895875912364694538217317265948542897631968341572";

    private final Random random = new Random(1);

    @Test
    void everyDisguiseHasTheSameKeyAndTheQuickFormIsOneOfThem() {
        int quick = 0;
        for (int round = 0; round < 300; round++) {
            Position puzzle = withClues(12 + round % 70);
            String form = QuickForm.of(puzzle);

            assertThat(Isomorphs.keyOf(disguised(puzzle))).as("%s", puzzle).isEqualTo(Isomorphs.keyOf(puzzle));
            if (form != null) {
                quick++;
                assertThat(Minlex.of(Position.parse(form))).isEqualTo(Minlex.of(puzzle));
            }
        }
        assertThat(quick).as("both forms are tried").isBetween(200, 299);
    }

    @Test
    void theSamePatternWithOtherDigitsIsAnotherPuzzle() {
        String pattern = "1..2........%d" + ".".repeat(68);

        assertThat(Isomorphs.keyOf(Position.parse(pattern.formatted(1))))
                .isNotEqualTo(Isomorphs.keyOf(Position.parse(pattern.formatted(3))));
    }

    private Position withClues(int count) {
        Position.Builder puzzle = Position.builder(Geometry.classic());
        shuffled(81).subList(0, count).forEach(cell -> puzzle.given(cell, FULL.charAt(cell) - '0'));
        return puzzle.build();
    }

    private Position disguised(Position puzzle) {
        List<Integer> rows = lines();
        List<Integer> columns = lines();
        List<Integer> digits = shuffled(9);
        boolean transposed = random.nextBoolean();
        Position.Builder other = Position.builder(Geometry.classic());
        for (int cell = 0; cell < 81; cell++) {
            int row = rows.get(cell / 9);
            int column = columns.get(cell % 9);
            int digit = puzzle.given(transposed ? 9 * column + row : 9 * row + column);
            other.given(cell, digit == 0 ? 0 : 1 + digits.get(digit - 1));
        }
        return other.build();
    }

    private List<Integer> lines() {
        return shuffled(3).stream()
                .flatMap(band -> shuffled(3).stream().map(line -> 3 * band + line))
                .toList();
    }

    private List<Integer> shuffled(int count) {
        List<Integer> numbers =
                new ArrayList<>(IntStream.range(0, count).boxed().toList());
        Collections.shuffle(numbers, random);
        return numbers;
    }
}
