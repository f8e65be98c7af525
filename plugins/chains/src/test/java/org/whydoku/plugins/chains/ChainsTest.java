package org.whydoku.plugins.chains;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.whydoku.testkit.StrategyTester;

class ChainsTest {
    private final StrategyTester tester =
            StrategyTester.of(RemotePair::new, XChain::new, XyChain::new, Aic::new, GroupedAic::new, AlsAic::new);

    @Test
    void everyStepIsSoundOnGeneratedPositions() {
        assertThat(tester.sweep(1, 6))
                .hasEntrySatisfying("aic", steps -> assertThat(steps).isPositive());
    }
}
