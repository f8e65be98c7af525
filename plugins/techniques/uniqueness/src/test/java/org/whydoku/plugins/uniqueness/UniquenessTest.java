package org.whydoku.plugins.uniqueness;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.engine.find.StepFinder;
import org.whydoku.search.Cancellation;
import org.whydoku.testkit.StrategyTester;

class UniquenessTest {
    private final StrategyTester tester = StrategyTester.of(
            OutsideGuardians::new,
            ExtendedRectangle::new,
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
    void outsideGuardiansCompleteASubset() {
        Position.Builder position = Position.builder(Geometry.classic());
        int pair = Digits.of(6) | Digits.of(7);
        for (int row = 0; row < 9; row++) {
            for (int column = 6; column < 9 && row >= 3; column++) {
                boolean corner = (row == 4 || row == 6) && column < 8;
                boolean guardian = (row == 3 || row == 6) && column == 8;
                position.restrict(row * 9 + column, corner || guardian ? -1 : ~pair);
            }
        }
        position.restrict(8, Digits.of(5) | Digits.of(6)).restrict(17, Digits.of(5) | pair);
        TrailBoard board = new TrailBoard(position.build());
        StepFinder finder = new StepFinder(board, () -> true, tester.engine().faults(), new Cancellation());

        assertThat(finder.all(tester.engine().techniques().get("unique-rectangle-outside"), 100))
                .extracting(step -> step.conclusion(Geometry.classic()))
                .anyMatch(conclusion -> conclusion.contains("r4c9<>5") && conclusion.contains("r7c9<>5"));
    }

    @Test
    void everyStepIsSoundOnGeneratedPositions() {
        assertThat(tester.sweep(1, 6))
                .hasEntrySatisfying(
                        "hidden-rectangle", steps -> assertThat(steps).isPositive());
    }
}
