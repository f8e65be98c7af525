package org.whydoku.plugins.onedigit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.whydoku.api.grid.Rules;
import org.whydoku.testkit.Sketch;
import org.whydoku.testkit.StrategyTester;

class TwoLinkTest {

    private final StrategyTester tester =
            StrategyTester.of(Skyscraper::new, TwoStringKite::new, TurbotFish::new, EmptyRectangle::new);

    @Test
    void parallelLinesMakeASkyscraper() {
        assertThat(named(links("row 1", "r1c1 r1c5", "row 5", "r5c1 r5c6")))
                .containsExactly("Skyscraper: r2c6<>7, r3c6<>7, r4c5<>7, r6c5<>7");
    }

    @Test
    void anXWingIsLeftToTheFish() {
        assertThat(named(links("row 1", "r1c1 r1c5", "row 5", "r5c1 r5c5"))).isEmpty();
    }

    @Test
    void aRowAndAColumnMakeAKite() {
        assertThat(named(links("row 1", "r1c2 r1c7", "column 1", "r2c1 r7c1")))
                .containsExactly("Two-String Kite: r7c7<>7");
    }

    @Test
    void aKitesBasesMayBeAKingsMoveApart() {
        Sketch sketch =
                Sketch.withRules(Rules.ANTIKING).places(7, "row 3", "r3c3 r3c8").places(7, "column 4", "r4c4 r8c4");

        assertThat(named(sketch)).containsExactly("Two-String Kite: r8c8<>7");
    }

    @Test
    void twoKitesOnTheSameBasesMakeADualKite() {
        Sketch sketch = links("row 1", "r1c2 r1c7", "column 1", "r2c1 r7c1")
                .places(7, "row 2", "r2c1 r2c4")
                .places(7, "column 2", "r1c2 r4c2");

        assertThat(named(sketch)).contains("Dual Two-String Kite: r4c4<>7, r7c7<>7");
    }

    @Test
    void aBoxWithTwoPlacesMakesBothATurbotFishAndAnEmptyRectangle() {
        assertThat(named(links("box 1", "r1c2 r2c1", "column 5", "r1c5 r7c5")))
                .containsExactly("Turbot Fish: r7c1<>7", "Empty Rectangle: r7c1<>7");
    }

    @Test
    void anEmptyRectangleNeedsAllItsPlacesOnTheCross() {
        assertThat(named(links("box 1", "r1c1 r1c2 r1c3 r2c1 r3c1", "column 5", "r1c5 r7c5")))
                .containsExactly("Empty Rectangle: r7c1<>7");
        assertThat(named(links("box 1", "r1c1 r1c2 r2c1 r2c2", "column 5", "r3c5 r7c5")))
                .isEmpty();
    }

    @Test
    void twoLinksWithOneFarEndMakeADualEmptyRectangle() {
        Sketch sketch =
                links("box 1", "r1c2 r1c3 r2c1 r3c1", "column 5", "r1c5 r7c5").places(7, "row 7", "r7c1 r7c5");

        assertThat(named(sketch)).contains("Dual Empty Rectangle: r1c5<>7, r7c1<>7");
    }

    private static Sketch links(String firstHouse, String firstPlaces, String secondHouse, String secondPlaces) {
        return Sketch.classic().places(7, firstHouse, firstPlaces).places(7, secondHouse, secondPlaces);
    }

    private List<String> named(Sketch sketch) {
        return tester.steps(sketch.position()).stream()
                .map(step -> step.name() + ": " + step.conclusion())
                .toList();
    }
}
