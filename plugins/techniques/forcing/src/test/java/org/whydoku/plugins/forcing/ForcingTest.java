package org.whydoku.plugins.forcing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.whydoku.api.export.Frame;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.testkit.StrategyTester;

class ForcingTest {
    private final StrategyTester chains = StrategyTester.of(ForcingChain::new);
    private final StrategyTester nets = StrategyTester.of(ForcingNet::new);

    @Test
    void findsTheExamples() {
        StrategyTester.of(ForcingChain::new, ForcingNet::new, NestedNet::new).checkExamples(getClass());
    }

    @Test
    void everyStepIsSoundOnGeneratedPositions() {
        assertThat(StrategyTester.of(ForcingChain::new, ForcingNet::new).sweep(1, 1))
                .allSatisfy(
                        (technique, steps) -> assertThat(steps).as(technique).isPositive());
    }

    @Test
    void aChainTellsEachCaseOfACellForwards() {
        Position position = cells("55:123", "51:14", "59:24", "65:35", "69:45");
        ReportStep step = concluding(chains, position, "r5c7<>4, r5c8<>4");
        assertThat(step.name()).isEqualTo("Cell Forcing Chain");
        assertThat(step.frames())
                .extracting(Frame::text)
                .contains(
                        "Case 3 of 3: suppose r5c5 is 3.",
                        "r6c9 is 4: the cell has nothing else left after r6c5=5.",
                        "One of the cases is true, so 4 is in r5c1, r5c9 or r6c9.");
    }

    @Test
    void aChainPlacesWhatEveryCaseAgreesOn() {
        Position position = cells("11:123", "12:14", "13:24", "14:34", "19:49");
        assertThat(concluding(chains, position, "r1c9=9").explanation()).contains("the same result");
    }

    @Test
    void onlyANetHasMovesThatNeedTwoEarlierOnes() {
        Position position = cells("15:12", "51:13", "55:234", "59:345", "19:15");
        assertThat(chains.conclusions(position)).isEmpty();
        assertThat(concluding(nets, position, "r1c1<>1").frames())
                .extracting(Frame::text)
                .anyMatch(text -> text.matches(".* after r\\dc\\d=\\d and r\\dc\\d=\\d.*"));
    }

    @Test
    void anEmptyGridHasNothingToRefute() {
        StrategyTester all = StrategyTester.of(ForcingChain::new, ForcingNet::new, NestedNet::new);
        assertThat(all.conclusions(cells())).isEmpty();
    }

    private static ReportStep concluding(StrategyTester tester, Position position, String conclusion) {
        List<ReportStep> steps = tester.steps(position);
        assertThat(steps).extracting(ReportStep::conclusion).contains(conclusion);
        return steps.stream()
                .filter(step -> step.conclusion().equals(conclusion))
                .findFirst()
                .orElseThrow();
    }

    /** Returns an empty grid but for cells such as "51:14": row 5, column 1 has the candidates 1 and 4. */
    private static Position cells(String... cells) {
        Position.Builder builder = Position.builder(Geometry.classic());
        for (String cell : cells) {
            int digits = cell.substring(3)
                    .chars()
                    .map(digit -> Digits.of(digit - '0'))
                    .sum();
            builder.restrict(Geometry.classic().cell(cell.charAt(0) - '1', cell.charAt(1) - '1'), digits);
        }
        return builder.build();
    }
}
