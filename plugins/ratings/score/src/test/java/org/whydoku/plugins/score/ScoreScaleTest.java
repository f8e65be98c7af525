package org.whydoku.plugins.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Rating;
import org.whydoku.engine.Engine;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.trace.Status;
import org.whydoku.engine.trace.Trace;
import org.whydoku.plugins.basics.Claiming;
import org.whydoku.plugins.basics.FullHouse;
import org.whydoku.plugins.basics.HiddenSingle;
import org.whydoku.plugins.basics.NakedSingle;
import org.whydoku.plugins.basics.Pointing;
import org.whydoku.testkit.SamplePositions;

class ScoreScaleTest {
    private final Engine engine = new Engine(
            Catalogue.of(
                    "test",
                    List.of(
                            ScoreScale::new,
                            FullHouse::new,
                            NakedSingle::new,
                            HiddenSingle::new,
                            Pointing::new,
                            Claiming::new)),
            fault -> {
                throw new AssertionError(fault.message());
            });

    @Test
    void theScoreIsTheSumOfTheWeightsOnTheExplainedPath() {
        SamplePositions samples = new SamplePositions(1);
        for (int round = 0; round < 30; round++) {
            Position puzzle = samples.puzzle(Geometry.classic());
            Trace trace = engine.solver().explain(puzzle, false);
            int sum = trace.steps().stream()
                    .mapToInt(step -> step.source().weight())
                    .sum();

            assertThat(rate(puzzle).value()).isEqualTo(trace.status() == Status.SOLVED ? sum : sum + 10_000);
        }
    }

    @Test
    void theLevelIsThatOfTheHardestStepIfTheSumIsLow() {
        Rating rating = rate(
                Position.parse("...5.97.1.3..1...4..734..6..8......37..........6....7..95.3....4........8..9.76.."));

        assertThat(rating.value()).isLessThan(800);
        assertThat(rating.fields()).containsEntry("level", "medium").containsEntry("hardest", "claiming");
    }

    @Test
    void aPuzzleWithSeveralSolutionsHasNoScore() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> rate(Position.parse("1...............")))
                .withMessageContaining("several solutions");
    }

    private Rating rate(Position puzzle) {
        return engine.solver().rate("score", puzzle, Map.of());
    }
}
