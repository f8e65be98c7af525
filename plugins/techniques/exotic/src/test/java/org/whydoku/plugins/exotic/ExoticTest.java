package org.whydoku.plugins.exotic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.testkit.StrategyTester;

class ExoticTest {
    private final StrategyTester tester = StrategyTester.of(
            Fireworks::new,
            SkLoop::new,
            Msls::new,
            JuniorExocet::new,
            SeniorExocet::new,
            Tridagon::new,
            BivalueOddagon::new);

    @Test
    void findsTheExamples() {
        tester.checkExamples(getClass());
    }

    @Test
    void everyStepIsSoundOnGeneratedPositions() {
        assertThat(tester.sweep(1, 10).get("msls")).isPositive();
    }

    /** Golden Nugget is by tarek, Easter Monster by JPF, and Inkala 2012 by Arto Inkala. */
    @ParameterizedTest
    @CsvSource({
        "junior-exocet, .......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....",
        "sk-loop, 1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1",
        "msls, 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
    })
    void findsAPatternHoweverTheGridIsTurned(String technique, String puzzle) {
        Position position = Position.parse(puzzle);
        long expected = removals(technique, position);
        assertThat(expected).isPositive();
        Random random = new Random(1);
        for (int turn = 0; turn < 4; turn++) {
            assertThat(removals(technique, shuffled(position, random, turn % 2 == 0)))
                    .isEqualTo(expected);
        }
    }

    private long removals(String technique, Position position) {
        return tester.steps(position).stream()
                .filter(step -> step.technique().equals(technique))
                .flatMap(step -> List.of(step.conclusion().split(", ")).stream())
                .distinct()
                .count();
    }

    private static Position shuffled(Position position, Random random, boolean transposed) {
        List<Integer> rows = shuffledLines(random);
        List<Integer> columns = shuffledLines(random);
        List<Integer> digits = shuffledLines(random);
        Position.Builder builder = Position.builder(Geometry.classic());
        for (int row = 0; row < 9; row++) {
            for (int column = 0; column < 9; column++) {
                int given = position.given(rows.get(row) * 9 + columns.get(column));
                builder.given(
                        transposed ? column * 9 + row : row * 9 + column, given == 0 ? 0 : digits.get(given - 1) + 1);
            }
        }
        return builder.build();
    }

    private static List<Integer> shuffledLines(Random random) {
        List<Integer> lines = new ArrayList<>();
        for (int band : shuffledThree(random)) {
            shuffledThree(random).forEach(line -> lines.add(3 * band + line));
        }
        return lines;
    }

    private static List<Integer> shuffledThree(Random random) {
        List<Integer> three = new ArrayList<>(List.of(0, 1, 2));
        Collections.shuffle(three, random);
        return three;
    }
}
