package org.whydoku.plugins.exotic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.plugins.exotic.Sketch.none;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whydoku.api.export.Frame;
import org.whydoku.api.grid.Geometry;
import org.whydoku.testkit.StrategyTester;

class TridagonTest {
    /** Three diagonals and, in box 5, one that slants the other way; without r1c1 and r5c5. */
    private static final String TEN_CELLS = "r2c2 r3c3 r1c4 r2c5 r3c6 r4c1 r5c2 r6c3 r4c6 r6c4";

    private final StrategyTester tester = StrategyTester.of(Tridagon::new);

    @Test
    void placesALoneGuardian() {
        Sketch sketch = new Sketch().only("123", TEN_CELLS + " r5c5").only("1234", "r1c1");
        assertThat(tester.conclusions(sketch.position())).containsExactly("r1c1=4");
    }

    @Test
    void fourTriosThatSlantAlikeCanBeFilled() {
        Sketch sketch = new Sketch()
                .only("123", "r2c2 r3c3 r1c4 r2c5 r3c6 r4c1 r5c2 r6c3 r4c4 r5c5 r6c6")
                .only("1234", "r1c1");
        assertThat(tester.conclusions(sketch.position())).isEmpty();
    }

    @Test
    void removesWhatConflictsWithEveryGuardian() {
        Sketch sketch = new Sketch().only("123", TEN_CELLS).only("1234", "r1c1 r5c5");
        assertThat(tester.conclusions(sketch.position())).contains(none("4", "r1c5 r5c1"));
    }

    @Test
    void guardiansOfDifferentDigitsFeedChains() {
        Sketch sketch = new Sketch()
                .only("123", TEN_CELLS)
                .only("1234", "r1c1")
                .only("1235", "r5c5")
                .only("46", "r1c9")
                .only("56", "r5c9");
        assertThat(tester.steps(sketch.position()))
                .filteredOn(step -> step.conclusion().contains("r8c9<>6"))
                .singleElement()
                .satisfies(step -> assertThat(step.frames())
                        .extracting(Frame::text)
                        .contains("r1c9 is 4: the cell has nothing else left after the loss of 6 in r1c9.")
                        .anyMatch(text -> text.startsWith("But r1c1 cannot be 4 and r5c5 cannot be 5")));
    }

    @ParameterizedTest
    @CsvSource({"3, 4", "4, 4"})
    void worksInLargerBoxes(int height, int width) {
        String lowerTrios = height == 3 ? "r4c1 r5c2 r6c4 r4c8 r5c6 r6c5" : "r5c1 r6c2 r8c4 r5c8 r6c6 r8c5";
        Sketch sketch = new Sketch(
                        Geometry.builder(height * width).boxes(height, width).build())
                .only("123", "r2c2 r3c4 r1c5 r2c6 r3c8 " + lowerTrios)
                .only("123A", "r1c1");
        assertThat(tester.conclusions(sketch.position())).containsExactly("r1c1=A");
    }
}
