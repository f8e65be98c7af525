package org.whydoku.plugins.als;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.whydoku.testkit.StrategyTester;

class AlsTest {
    private final StrategyTester tester = StrategyTester.of(
            SueDeCoq::new, AlsXz::new, AlsXyWing::new, AlsChain::new, DeathBlossom::new, AlignedExclusion::new);

    @Test
    void everyStepIsSoundOnGeneratedPositions() {
        assertThat(tester.sweep(1, 6))
                .hasEntrySatisfying("als-xz", steps -> assertThat(steps).isPositive());
    }
}
