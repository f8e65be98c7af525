package org.whydoku.plugins.exotic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.plugins.exotic.Sketch.none;

import org.junit.jupiter.api.Test;
import org.whydoku.testkit.StrategyTester;

class MslsTest {
    private final StrategyTester tester = StrategyTester.of(Msls::new);

    /** Each row supplies two digits and each column one, unless the first cell has more. */
    private static Sketch crossing(String firstCell) {
        return new Sketch()
                .only(firstCell, "r1c1")
                .only("125", "r1c4")
                .only("126", "r1c7")
                .only("134", "r4c1")
                .only("135", "r4c4")
                .only("136", "r4c7")
                .only("234", "r7c1")
                .only("235", "r7c4")
                .only("236", "r7c7");
    }

    @Test
    void eachHouseKeepsItsDigitsInTheSet() {
        assertThat(tester.steps(crossing("124").position())).singleElement().satisfies(step -> {
            assertThat(step.conclusion()).contains(none("12", "r1c23"), none("23", "r7c89"), "r9c4<>5");
            assertThat(step.eliminations()).hasSize(9 * 6);
            assertThat(step.explanation()).contains("1 and 2 in row 1; 1 and 3 in row 4", "6 in column 7");
        });
    }

    @Test
    void oneDigitToSpareUnlocksTheSet() {
        assertThat(tester.conclusions(crossing("1249").position())).isEmpty();
    }
}
