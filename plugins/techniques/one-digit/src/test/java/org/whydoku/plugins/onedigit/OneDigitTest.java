package org.whydoku.plugins.onedigit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.whydoku.testkit.StrategyTester;

class OneDigitTest {
    private final StrategyTester tester =
            StrategyTester.of(Skyscraper::new, TwoStringKite::new, TurbotFish::new, EmptyRectangle::new, Template::new);

    @Test
    void findsTheExamples() {
        tester.checkExamples(getClass());
    }

    @Test
    void everyStepIsSoundOnGeneratedPositions() {
        assertThat(tester.sweep(1, 6))
                .allSatisfy(
                        (technique, steps) -> assertThat(steps).as(technique).isPositive());
    }
}
