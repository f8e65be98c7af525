package org.whydoku.plugins.coloring;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.whydoku.testkit.StrategyTester;

class ColoringTest {
    private final StrategyTester tester = StrategyTester.of(SimpleColoring::new, MultiColoring::new, Medusa::new);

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
