package org.whydoku.plugins.fish;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;
import org.whydoku.testkit.Sketch;
import org.whydoku.testkit.StrategyTester;

class ComplexFishTest {

    private final StrategyTester franken = StrategyTester.of(FrankenFish::new);

    @Test
    void aDiagonalServesAsABaseHouse() {
        Position position = Sketch.withRules(Rules.DIAGONAL)
                .places(7, "row 5", "r5c2 r5c8")
                .places(7, "diagonal 1", "r2c2 r8c8")
                .position();

        assertThat(franken.steps(position)).anySatisfy(step -> {
            assertThat(step.explanation()).contains("row 5 and the main diagonal", "columns 2 and 8");
            assertThat(step.conclusion()).contains("r9c2<>7", "r1c8<>7");
        });
    }

    @Test
    void aRowAndAColumnInTheBaseMakeAMutant() {
        Position kite = Sketch.classic()
                .places(7, "row 1", "r1c2 r1c7")
                .places(7, "column 1", "r2c1 r7c1")
                .position();

        assertThat(StrategyTester.of(MutantFish::new).steps(kite))
                .singleElement()
                .satisfies(step -> {
                    assertThat(step.conclusion()).isEqualTo("r7c7<>7");
                    assertThat(step.explanation()).contains("row 1 and column 1", "the 2 base houses");
                });
        assertThat(franken.steps(kite)).noneMatch(step -> step.explanation().contains("the 2 base houses"));
    }
}
