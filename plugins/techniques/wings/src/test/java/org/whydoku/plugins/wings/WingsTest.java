package org.whydoku.plugins.wings;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.whydoku.testkit.StrategyTester;

class WingsTest {
    private final StrategyTester tester = StrategyTester.of(XyWing::new, XyzWing::new, WWing::new, WxyzWing::new);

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
