package org.whydoku.plugins.fish;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Position;
import org.whydoku.testkit.Sketch;
import org.whydoku.testkit.StrategyTester;

class KrakenFishTest {

    private final StrategyTester tester = StrategyTester.of(KrakenFish::new);

    @Test
    void aTargetInTheCoverReachesTheFinThroughAChain() {
        assertThat(tester.steps(finnedXWing().cells("r9c8=78 r4c8=78").position()))
                .filteredOn(step -> step.conclusion().equals("r9c1<>7"))
                .singleElement()
                .satisfies(step -> {
                    assertThat(step.name()).isEqualTo("Kraken Fish");
                    assertThat(step.explanation()).contains("rows 1 and 5", "columns 1 and 5", "fin (r5c9)");
                });
    }

    @Test
    void aBrokenChainRemovesNothing() {
        assertThat(tester.steps(finnedXWing().cells("r9c8=78 r4c8=789").position()))
                .isEmpty();
    }

    @Test
    void aTargetOfAnotherDigitIsTypeTwo() {
        Position position = finnedXWing().cells("r9c1=37 r4c8=37").position();

        assertThat(tester.steps(position))
                .filteredOn(step -> step.conclusion().equals("r9c8<>3"))
                .extracting(ReportStep::name)
                .containsExactly("Kraken Fish Type 2");
    }

    private static Sketch finnedXWing() {
        return Sketch.classic().places(7, "row 1", "r1c1 r1c5").places(7, "row 5", "r5c1 r5c5 r5c9");
    }
}
