package org.whydoku.plugins.basics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;
import org.whydoku.testkit.StrategyTester;

class BasicsTest {
    private final StrategyTester all = StrategyTester.of(
            FullHouse::new,
            NakedSingle::new,
            HiddenSingle::new,
            Pointing::new,
            Claiming::new,
            NakedPair::new,
            NakedTriple::new,
            NakedQuad::new,
            HiddenPair::new,
            HiddenTriple::new,
            HiddenQuad::new);

    @Test
    void findsEachExample() {
        all.checkExamples(getClass());
    }

    @Test
    void everyStepOnGeneratedPositionsIsProvenAndSound() {
        Map<String, Integer> found = all.sweep(11, 10);

        assertThat(List.of("pointing", "claiming", "naked-pair", "naked-triple", "hidden-pair", "hidden-quad"))
                .allSatisfy(id -> assertThat(found.get(id)).as(id).isPositive());
    }

    @Test
    void aHiddenSingleNamesTheVariantsHouse() {
        Geometry grid = Geometry.builder(9).rules(List.of(Rules.DIAGONAL)).build();
        Position.Builder position = Position.builder(grid);
        for (int index = 1; index < 9; index++) {
            position.restrict(grid.cell(index, index), ~Digits.of(7));
        }

        assertThat(StrategyTester.of(HiddenSingle::new).steps(position.build()))
                .extracting(ReportStep::explanation)
                .containsExactly("r1c1 is 7: it is the only place left for 7 in the main diagonal.");
    }

    @Test
    void aNakedPairClearsBothHousesThatHoldIt() {
        Geometry grid = Geometry.of(4);
        int pair = Digits.of(1) | Digits.of(2);
        Position position =
                Position.builder(grid).restrict(0, pair).restrict(1, pair).build();

        assertThat(StrategyTester.of(NakedPair::new).conclusions(position))
                .containsExactly("r1c3<>1, r1c3<>2, r1c4<>1, r1c4<>2, r2c1<>1, r2c1<>2, r2c2<>1, r2c2<>2");
    }

    @Test
    void pointingReachesCellsThatSeeEveryPlaceByAKnightsMove() {
        Geometry grid = Geometry.builder(9).rules(List.of(Rules.ANTIKNIGHT)).build();
        Position.Builder position = Position.builder(grid);
        for (int cell : grid.house(grid.commonHouse(0, grid.cell(1, 1))).cells()) {
            if (cell != grid.cell(0, 2) && cell != grid.cell(2, 2)) {
                position.restrict(cell, ~Digits.of(5));
            }
        }

        assertThat(String.join(", ", StrategyTester.of(Pointing::new).conclusions(position.build())))
                .contains("r2c5<>5", "r9c3<>5");
    }
}
