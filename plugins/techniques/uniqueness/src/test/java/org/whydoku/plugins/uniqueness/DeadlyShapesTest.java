package org.whydoku.plugins.uniqueness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.engine.Engine;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.engine.find.StepFinder;
import org.whydoku.search.Cancellation;
import org.whydoku.testkit.Sketch;
import org.whydoku.testkit.StrategyTester;

/** Patterns drawn on an empty grid, and searched as if it had one solution. */
class DeadlyShapesTest {
    private static final String TYPE_1 = "r1c2=12 r1c3=12 r4c2=12 r4c3=123";

    @Test
    void nothingIsAssumedOfAPuzzleWithSeveralSolutions() {
        Sketch sketch = Sketch.classic().cells(TYPE_1);

        assertThat(found(UniqueRectangle1::new, sketch)).containsExactly("r4c3<>1, r4c3<>2");
        assertThat(StrategyTester.of(UniqueRectangle1::new).steps(sketch.position()))
                .isEmpty();
    }

    @Test
    void aRectangleInFourBoxesIsDeadlyOnlyWithoutBoxes() {
        String corners = "r1c1=12 r1c4=12 r4c1=12 r4c4=123";

        assertThat(found(UniqueRectangle1::new, Sketch.classic().cells(corners)))
                .isEmpty();
        assertThat(found(UniqueRectangle1::new, Sketch.on(Geometry.of(7)).cells(corners)))
                .hasSize(1);
    }

    @Test
    void aVariantsRulesCanForbidTheSwap() {
        assertThat(found(UniqueRectangle1::new, Sketch.withRules(Rules.DIAGONAL).cells(TYPE_1)))
                .hasSize(1);
        assertThat(found(
                        UniqueRectangle1::new,
                        Sketch.withRules(Rules.DIAGONAL).cells("r1c1=12 r1c3=12 r4c1=12 r4c3=123")))
                .isEmpty();
        assertThat(found(
                        UniqueRectangle1::new,
                        Sketch.withRules(Rules.ANTIKNIGHT).cells(TYPE_1)))
                .isEmpty();
    }

    @Test
    void aCornerMayHaveLostADigitButNotLackItByItsClue() {
        Position lost =
                Sketch.classic().cells("r1c2=12 r1c3=12 r4c2=12 r4c3=134").position();
        Position sukaku = lost.toBuilder()
                .givenCandidates(lost.geometry().cell(3, 2), ~Digits.of(2))
                .build();

        assertThat(found(UniqueRectangle1::new, lost)).containsExactly("r4c3<>1");
        assertThat(found(UniqueRectangle1::new, sukaku)).isEmpty();
    }

    @Test
    void oneGuardianDigitIsTypeTwoOnASideAndTypeFiveOtherwise() {
        Sketch side = Sketch.classic().cells("r1c2=12 r4c2=12 r1c3=123 r4c3=123");
        Sketch across = Sketch.classic().cells("r1c2=12 r4c3=12 r1c3=123 r4c2=123");

        assertThat(found(UniqueRectangle2::new, side))
                .singleElement()
                .asString()
                .startsWith("r2c3<>3")
                .endsWith("r9c3<>3");
        assertThat(found(UniqueRectangle5::new, side)).isEmpty();
        assertThat(found(UniqueRectangle2::new, across)).isEmpty();
        assertThat(found(UniqueRectangle5::new, across)).containsExactly("r2c2<>3, r3c2<>3, r5c3<>3, r6c3<>3");
    }

    @Test
    void aTypeThreeSubsetRemovesInBothHousesThatHoldIt() {
        Sketch sketch = Sketch.classic().cells("r1c2=12 r1c3=12 r4c2=123 r4c3=124 r4c1=34");

        assertThat(found(UniqueRectangle3::new, sketch))
                .singleElement()
                .asString()
                .contains("r4c9<>3", "r6c1<>4");
    }

    @Test
    void aDigitLockedInTheGuardedSideRemovesTheOther() {
        Sketch sketch = Sketch.classic().cells("r1c2=12 r1c3=12 r4c2=123 r4c3=124");

        assertThat(found(UniqueRectangle4::new, sketch)).isEmpty();
        assertThat(found(UniqueRectangle4::new, sketch.places(1, "box 4", "r4c2 r4c3")))
                .containsExactly("r4c2<>2, r4c3<>2");
    }

    @Test
    void anXWingOnTheCornersAvoidsTheGuardedDiagonal() {
        Sketch sketch =
                Sketch.classic().cells("r1c2=12 r4c3=12 r1c3=123 r4c2=124").places(1, "row 1", "r1c2 r1c3");

        assertThat(found(UniqueRectangle6::new, sketch)).isEmpty();
        assertThat(found(UniqueRectangle6::new, sketch.places(1, "row 4", "r4c2 r4c3")))
                .containsExactly("r1c3<>1, r4c2<>1");
    }

    @Test
    void aHiddenRectangleNeedsBothLinksAtTheFarCorner() {
        Sketch sketch = Sketch.classic().cells("r1c2=12").places(1, "row 4", "r4c2 r4c3");

        assertThat(found(HiddenRectangle::new, sketch)).isEmpty();
        assertThat(found(HiddenRectangle::new, sketch.places(1, "column 3", "r1c3 r4c3")))
                .containsExactly("r4c3<>2");
    }

    @Test
    void aClueInACornerSpoilsAnAvoidableRectangle() {
        assertThat(found(AvoidableRectangle::new, twoFilledCorners().placed("r4c2", 2)))
                .containsExactly("r4c3<>1");
        assertThat(found(AvoidableRectangle::new, twoFilledCorners().given("r4c2", 2)))
                .isEmpty();
    }

    @Test
    void anAvoidableRectangleMayHaveTwoGuardedCorners() {
        assertThat(found(AvoidableRectangle::new, twoFilledCorners().cells("r4c2=23 r4c3=13")))
                .singleElement()
                .asString()
                .contains("r4c9<>3", "r6c1<>3");
    }

    @Test
    void aLoopNeedsTwoCellsInEachBoxThatItTouches() {
        String band = "r1c1=12 r1c4=12 r2c4=12 r2c7=12 r3c7=12 r3c1=123";
        String spread = "r1c1=12 r1c4=12 r2c4=12 r2c7=12 r4c7=12 r4c1=123";

        assertThat(found(UniqueLoop::new, Sketch.classic().cells(band))).containsExactly("r3c1<>1, r3c1<>2");
        assertThat(found(UniqueLoop::new, Sketch.classic().cells(spread))).isEmpty();
    }

    @Test
    void aLoopMayHaveOneGuardianDigitInThreeCells() {
        Sketch sketch = Sketch.classic().cells("r1c1=123 r1c4=123 r2c4=12 r2c7=12 r3c7=12 r3c1=123");

        assertThat(found(UniqueLoop::new, sketch)).containsExactly("r1c2<>3, r1c3<>3");
    }

    @Test
    void aLoopMayBeLongerThanSixButIsNoRectangle() {
        String eight = "r1c1=12 r1c2=12 r4c2=12 r4c4=12 r5c1=12 r5c5=12 r7c4=12 r7c5=123";

        assertThat(found(UniqueLoop::new, Sketch.classic().cells(eight))).contains("r7c5<>1, r7c5<>2");
        assertThat(found(UniqueLoop::new, Sketch.classic().cells(TYPE_1))).isEmpty();
    }

    @Test
    void aGravePlacesItsOnlyGuardianAndElseRemovesThePair() {
        Sketch sketch = Sketch.on(Geometry.of(4))
                .cells("r1c1=12 r1c2=12 r1c3=34 r1c4=34 r2c1=34 r2c2=34 r2c3=12 r2c4=12")
                .cells("r3c1=12 r3c2=12 r3c3=34 r3c4=34 r4c1=34 r4c2=34 r4c3=12");

        assertThat(found(Bug::new, sketch)).containsExactly("r4c4<>1, r4c4<>2");
        assertThat(found(Bug::new, sketch.cells("r4c4=123"))).containsExactly("r4c4=3");
        assertThat(found(Bug::new, Sketch.classic().cells(TYPE_1))).isEmpty();
    }

    private static Sketch twoFilledCorners() {
        return Sketch.classic().placed("r1c2", 1).placed("r1c3", 2);
    }

    private static List<String> found(Supplier<Strategy> strategy, Sketch sketch) {
        return found(strategy, sketch.position());
    }

    private static List<String> found(Supplier<Strategy> strategy, Position position) {
        Engine engine = StrategyTester.of(strategy).engine();
        StepFinder finder = new StepFinder(new TrailBoard(position), () -> true, engine.faults(), new Cancellation());
        return finder.all(engine.techniques().all().get(0), 100).stream()
                .map(step -> step.conclusion(position.geometry()))
                .toList();
    }
}
