package org.whydoku.plugins.brokenwing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.testkit.PluginTester;
import org.whydoku.testkit.Problem;
import org.whydoku.testkit.StrategyTester;
import org.whydoku.testkit.Trial;

class BrokenWingStrategyTest {
    // Row 1, column 5, row 5, column 2 and box 1 join these.
    private static final Set<String> LOOP = Set.of("r1c1", "r1c5", "r5c5", "r5c2", "r2c2");

    private final StrategyTester tester = StrategyTester.of(BrokenWingStrategy::new);

    @Test
    void aLoneGuardianHoldsTheDigit() {
        assertThat(tester.conclusions(loopWith("r1c8"))).contains("r1c8=1");
    }

    @Test
    void whatSeesEveryGuardianLosesTheDigit() {
        assertThat(tester.conclusions(loopWith("r1c8", "r8c5"))).contains("r1c5<>1, r8c8<>1");
    }

    @Test
    void behavesOnGeneratedPositions() {
        Trial trial = PluginTester.of(BrokenWingStrategy::new)
                .puzzles(4)
                .run()
                .assertPassed()
                .trial("broken-wing");

        assertThat(trial.fired()).isPositive();
        assertThat(trial.problems()).extracting(Problem::kind).doesNotContain(Problem.Kind.MISSING_WORDS);
    }

    /** Returns an empty grid in which the loop's houses have the digit 1 only in the loop and the guardians. */
    private static Position loopWith(String... guardians) {
        Geometry grid = Geometry.classic();
        Position.Builder position = Position.builder(grid);
        for (int cell = 0; cell < grid.cellCount(); cell++) {
            String name = grid.cellName(cell);
            if (name.matches("r[15]c.|r.c[25]|r[1-3]c[1-3]")
                    && !LOOP.contains(name)
                    && !Set.of(guardians).contains(name)) {
                position.restrict(cell, ~Digits.of(1));
            }
        }
        return position.build();
    }
}
