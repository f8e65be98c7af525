package org.whydoku.plugins.fish;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;
import org.whydoku.testkit.Sketch;
import org.whydoku.testkit.StrategyTester;

class LineFishTest {

    private final StrategyTester tester = StrategyTester.of(XWing::new, FinnedXWing::new, SashimiXWing::new);

    @Test
    void anXWingClearsItsColumnsOnALargeGrid() {
        Position position = Sketch.on(Geometry.of(16))
                .places(16, "row 2", "r2c3 r2c14")
                .places(16, "row 11", "r11c3 r11c14")
                .position();

        assertThat(tester.steps(position)).singleElement().satisfies(step -> {
            assertThat(step.eliminations()).hasSize(28);
            assertThat(step.explanation()).contains("rows 2 and 11", "columns 3 and 14");
        });
    }

    @Test
    void aFinLeavesOnlyTheTargetsThatSeeIt() {
        assertThat(named(withSecondRow(Sketch.classic(), "r5c1 r5c5 r5c6")))
                .containsExactly("Finned X-Wing: r4c5<>7, r6c5<>7");
    }

    @Test
    void aFishThatLacksACornerIsSashimi() {
        assertThat(named(withSecondRow(Sketch.classic(), "r5c1 r5c6")))
                .containsExactlyInAnyOrder("Sashimi X-Wing: r4c5<>7, r6c5<>7", "Sashimi X-Wing: r2c6<>7, r3c6<>7");
    }

    @Test
    void aFinMayBeSeenByAKnightsMove() {
        assertThat(named(withSecondRow(Sketch.classic(), "r5c1 r5c5 r5c7"))).isEmpty();
        assertThat(named(withSecondRow(Sketch.withRules(Rules.ANTIKNIGHT), "r5c1 r5c5 r5c7")))
                .contains("Finned X-Wing: r4c5<>7, r6c5<>7");
    }

    private static Sketch withSecondRow(Sketch sketch, String places) {
        return sketch.places(7, "row 1", "r1c1 r1c5").places(7, "row 5", places);
    }

    private List<String> named(Sketch sketch) {
        return tester.steps(sketch.position()).stream()
                .map(step -> step.name() + ": " + step.conclusion())
                .toList();
    }
}
