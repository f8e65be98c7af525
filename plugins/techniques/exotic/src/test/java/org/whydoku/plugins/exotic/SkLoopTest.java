package org.whydoku.plugins.exotic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.plugins.exotic.Sketch.none;

import org.junit.jupiter.api.Test;
import org.whydoku.testkit.StrategyTester;

class SkLoopTest {
    private final StrategyTester tester = StrategyTester.of(SkLoop::new);

    private static Sketch ring(String firstSegment) {
        return new Sketch()
                .only(firstSegment, "r2c13")
                .only("1368", "r2c79")
                .only("1369", "r13c8")
                .only("2379", "r79c8")
                .only("2457", "r8c79")
                .only("1456", "r8c13")
                .only("1468", "r79c2")
                .only("2478", "r13c2");
    }

    @Test
    void everyJointKeepsItsDigitsInTheRing() {
        assertThat(tester.steps(ring("2378").position())).singleElement().satisfies(step -> {
            assertThat(step.conclusion())
                    .contains(none("38", "r2c456"), none("45", "r8c456"), none("27", "r1c1"), none("39", "r5c8"));
            assertThat(step.explanation()).contains("3 and 8 in row 2; 4 and 5 in row 8", "16 digits for 16 cells");
        });
    }

    @Test
    void oneDigitToSpareBreaksTheLoop() {
        assertThat(tester.conclusions(ring("23578").position())).isEmpty();
    }
}
