package org.whydoku.plugins.wings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Rules;
import org.whydoku.testkit.Sketch;
import org.whydoku.testkit.StrategyTester;

class WingShapesTest {

    private final StrategyTester tester = StrategyTester.of(XyWing::new, XyzWing::new, WWing::new, WxyzWing::new);

    @Test
    void anXyWingRemovesWhatSeesBothPincers() {
        assertThat(named(Sketch.classic().cells("r1c1=12 r1c5=13 r5c1=23"))).containsExactly("XY-Wing: r5c5<>3");
    }

    @Test
    void threeCellsOfOneHouseAreASubsetAndNoWing() {
        assertThat(named(Sketch.classic().cells("r1c1=12 r1c5=13 r1c9=23"))).isEmpty();
    }

    @Test
    void aPivotMaySeeItsPincersByKnightsMoves() {
        assertThat(named(Sketch.withRules(Rules.ANTIKNIGHT).cells("r3c3=12 r2c5=13 r5c2=23")))
                .singleElement()
                .asString()
                .startsWith("XY-Wing")
                .contains("r5c5<>3");
    }

    @Test
    void anXyzWingsTargetsMustSeeThePivotToo() {
        assertThat(named(Sketch.classic().cells("r1c1=123 r1c5=13 r2c2=23")))
                .containsExactly("XYZ-Wing: r1c2<>3, r1c3<>3");
        assertThat(named(Sketch.classic().cells("r1c1=123 r1c5=13 r5c1=23"))).isEmpty();
    }

    @Test
    void aWWingsHouseMayHaveSeveralPlacesThatSeeOneCell() {
        Sketch pair = Sketch.classic().cells("r1c1=12 r5c9=12");

        assertThat(named(pair.places(1, "row 3", "r3c2 r3c3 r3c5 r3c9"))).isEmpty();
        assertThat(named(pair.places(1, "row 3", "r3c2 r3c3 r3c9"))).containsExactly("W-Wing: r1c9<>2, r5c1<>2");
    }

    @Test
    void aWxyzWingsPivotMayHaveAllFourDigits() {
        assertThat(named(Sketch.classic().cells("r1c1=1234 r1c5=14 r1c8=24 r2c2=34")))
                .containsExactly("WXYZ-Wing: r1c2<>4, r1c3<>4");
    }

    @Test
    void aWxyzWingWhosePivotLacksZRemovesMore() {
        assertThat(named(Sketch.classic().cells("r1c1=123 r1c5=14 r1c6=124 r2c2=34")))
                .containsExactly("WXYZ-Wing: r1c2<>4, r1c3<>4, r2c4<>4, r2c5<>4, r2c6<>4");
    }

    @Test
    void aSecondDigitThatCouldAppearTwiceSpoilsAWxyzWing() {
        assertThat(named(Sketch.classic().cells("r1c1=1234 r1c5=14 r1c8=24 r2c2=134")))
                .isEmpty();
    }

    @Test
    void wingsUseTheLettersOfALargeGrid() {
        assertThat(named(Sketch.on(Geometry.of(16)).cells("r1c1=AB r1c9=AG r9c1=BG")))
                .containsExactly("XY-Wing: r9c9<>G");
    }

    private List<String> named(Sketch sketch) {
        return tester.steps(sketch.position()).stream()
                .map(step -> step.name() + ": " + step.conclusion())
                .toList();
    }
}
