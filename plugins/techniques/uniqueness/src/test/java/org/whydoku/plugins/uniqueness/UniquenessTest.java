package org.whydoku.plugins.uniqueness;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.whydoku.testkit.StrategyTester;

class UniquenessTest {
    private final StrategyTester tester = StrategyTester.of(
            UniqueRectangle1::new,
            UniqueRectangle2::new,
            UniqueRectangle3::new,
            UniqueRectangle4::new,
            UniqueRectangle5::new,
            UniqueRectangle6::new,
            HiddenRectangle::new,
            AvoidableRectangle::new,
            UniqueLoop::new,
            Bug::new);

    @Test
    void findsTheExamples() {
        tester.checkExamples(getClass());
    }

    @Test
    void everyStepIsSoundOnGeneratedPositions() {
        assertThat(tester.sweep(1, 6))
                .hasEntrySatisfying(
                        "hidden-rectangle", steps -> assertThat(steps).isPositive());
    }
}
