package org.whydoku.plugins.fish;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.whydoku.testkit.StrategyTester;

class FishTest {
    private final StrategyTester tester = StrategyTester.of(
            XWing::new,
            Swordfish::new,
            Jellyfish::new,
            FinnedXWing::new,
            FinnedSwordfish::new,
            FinnedJellyfish::new,
            SashimiXWing::new,
            SashimiSwordfish::new,
            SashimiJellyfish::new,
            FrankenFish::new,
            MutantFish::new,
            KrakenFish::new);

    @Test
    void findsTheExamples() {
        tester.checkExamples(getClass());
    }

    @Test
    void everyStepIsSoundOnGeneratedPositions() {
        assertThat(tester.sweep(1, 3))
                .allSatisfy(
                        (technique, steps) -> assertThat(steps).as(technique).isPositive());
    }
}
