package org.whydoku.plugins.exotic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.plugins.exotic.Sketch.none;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.whydoku.testkit.StrategyTester;

class FireworksTest {
    private final StrategyTester tester = StrategyTester.of(Fireworks::new);

    /** The crossing is r1c1 and the wings are r1c9 and r9c1. */
    private static Sketch fireworks(String digits) {
        return new Sketch().strike(digits, "r1c45678 r45678c1");
    }

    private List<String> conclusions(Sketch sketch) {
        return tester.conclusions(sketch.position());
    }

    @Test
    void threeDigitsFillTheCrossingAndTheWings() {
        assertThat(conclusions(fireworks("123")))
                .containsExactly(
                        String.join(", ", none("456789", "r1c19"), none("123", "r23c23"), none("456789", "r9c1")));
    }

    @Test
    void twoDigitsAreNotEnough() {
        assertThat(conclusions(fireworks("12"))).isEmpty();
    }

    @Test
    void aDigitWithAnotherWingDoesNotCount() {
        assertThat(conclusions(fireworks("12").strike("3", "r1c45679 r45678c1")))
                .isEmpty();
    }

    @Test
    void aDigitMayLackAWing() {
        assertThat(conclusions(fireworks("123").strike("3", "r1c9")))
                .singleElement()
                .asString()
                .contains(none("456789", "r9c1"));
    }

    @Test
    void namesADigitThatTheCrossingLacks() {
        Sketch sketch = fireworks("123").strike("3", "r1c1");
        assertThat(tester.steps(sketch.position()))
                .singleElement()
                .satisfies(step -> assertThat(step.explanation()).contains("the digits 1, 2 and 3 fit"));
    }

    @Test
    void twoPairsAtOppositeCrossingsFillFourCells() {
        assertThat(conclusions(fireworks("12").strike("34", "r9c23456 r23456c9")))
                .singleElement()
                .asString()
                .contains(
                        none("3456789", "r1c1"), none("56789", "r1c9"), none("1256789", "r9c9"), none("34", "r78c78"));
    }
}
