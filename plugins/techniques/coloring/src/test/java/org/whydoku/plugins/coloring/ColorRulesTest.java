package org.whydoku.plugins.coloring;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.json.PositionJson;
import org.whydoku.testkit.Sketch;
import org.whydoku.testkit.StrategyTester;

class ColorRulesTest {

    private final StrategyTester simple = StrategyTester.of(SimpleColoring::new);
    private final StrategyTester multi = StrategyTester.of(MultiColoring::new);
    private final StrategyTester medusa = StrategyTester.of(Medusa::new);

    @Test
    void aCellThatSeesBothColoursLosesTheDigit() {
        assertThat(simple.conclusions(threeLinks().position())).containsExactly("r6c1<>7");
    }

    @Test
    void aColourThatSeesItselfIsFalse() {
        Position position = threeLinks().places(7, "row 6", "r6c1 r6c6").position();

        assertThat(simple.steps(position)).singleElement().satisfies(step -> {
            assertThat(step.conclusion()).isEqualTo("r1c1<>7, r5c5<>7, r6c1<>7");
            assertThat(step.notation())
                    .as("one chain does not remove the whole colour")
                    .isEmpty();
        });
    }

    @Test
    void clustersThatSeeEachOtherTrapWhatSeesTheirOtherColours() {
        Position position = Sketch.classic()
                .places(7, "row 1", "r1c2 r1c7")
                .places(7, "column 1", "r2c1 r7c1")
                .position();

        assertThat(simple.conclusions(position)).isEmpty();
        assertThat(multi.conclusions(position)).containsExactly("r7c7<>7");
    }

    @Test
    void aColourThatSeesBothColoursOfAnotherClusterIsFalse() {
        Position position = Sketch.classic()
                .places(7, "row 1", "r1c1 r1c5")
                .places(7, "column 5", "r1c5 r5c5")
                .places(7, "box 4", "r4c1 r5c2")
                .position();

        assertThat(multi.steps(position))
                .filteredOn(step -> step.name().contains("wrap"))
                .extracting(ReportStep::conclusion)
                .containsExactly("r1c1<>7, r5c5<>7");
    }

    @Test
    void medusaLeavesAClusterOfOneDigitToSimpleColouring() {
        assertThat(medusa.conclusions(threeLinks().position())).isEmpty();
    }

    @Test
    void aCellWithBothColoursLosesItsOtherCandidates() {
        Position position = Sketch.classic()
                .places(1, "row 1", "r1c1 r1c5")
                .cells("r1c5=12")
                .places(2, "row 1", "r1c1 r1c5")
                .cells("r1c1=1234")
                .position();

        assertThat(medusa.conclusions(position)).containsExactly("r1c1<>3, r1c1<>4");
    }

    @Test
    void aCandidateMayMeetOneColourInItsCellAndSeeTheOther() {
        Position position = Sketch.classic()
                .places(1, "row 1", "r1c1 r1c5")
                .cells("r1c5=12")
                .places(2, "column 5", "r1c5 r5c5")
                .cells("r5c5=23")
                .places(3, "row 5", "r5c1 r5c5")
                .position();

        assertThat(medusa.conclusions(position)).containsExactly("r1c1<>3, r5c1<>1");
    }

    @Test
    void aColourThatEmptiesACellIsFalse() {
        Position position = Sketch.classic()
                .places(1, "row 1", "r1c1 r1c5")
                .cells("r1c5=12")
                .places(2, "column 5", "r1c5 r5c5")
                .cells("r5c5=23 r5c1=13")
                .position();

        assertThat(medusa.steps(position)).singleElement().satisfies(step -> {
            assertThat(step.explanation()).contains("leave r5c1 without a candidate");
            assertThat(step.conclusion()).isEqualTo("r1c1<>1, r1c5<>2, r5c5<>3");
        });
    }

    @Test
    void aColourThatLeavesADigitNoPlaceInAHouseIsFalse() {
        Position position = Sketch.classic()
                .places(7, "row 1", "r1c1 r1c5")
                .places(7, "column 5", "r1c5 r5c5")
                .cells("r1c5=78")
                .places(7, "box 4", "r4c1 r5c2 r5c3")
                .position();

        assertThat(medusa.steps(position)).singleElement().satisfies(step -> {
            assertThat(step.explanation()).contains("no place for 7 in box 4");
            assertThat(step.conclusion()).isEqualTo("r1c1<>7, r1c5<>8, r5c5<>7");
        });
    }

    @Test
    void aPositionInWhichBothColoursAreFalseStillGivesCheckedSteps() {
        Position mistaken = PositionJson.read("""
                {"givens": "9.8..6125.25..139.3.19258.7.397682.1..6192.83812543.7.1846597322.7..4....932.7...",
                 "candidates": [
                  "9", "47", "8", "34", "37", "6", "1", "2", "5",
                  "67", "2", "5", "48", "78", "1", "3", "9", "46",
                  "3", "46", "1", "9", "2", "5", "8", "46", "7",
                  "45", "3", "9", "7", "6", "8", "2", "45", "1",
                  "457", "57", "6", "1", "9", "2", "45", "8", "3",
                  "8", "1", "2", "5", "4", "3", "69", "7", "69",
                  "1", "8", "4", "6", "5", "9", "7", "3", "2",
                  "2", "56", "7", "38", "138", "4", "59", "16", "89",
                  "56", "9", "3", "2", "18", "7", "456", "15", "48"]}
                """);

        assertThat(medusa.steps(mistaken)).isNotEmpty();
    }

    private static Sketch threeLinks() {
        return Sketch.classic()
                .places(7, "row 1", "r1c1 r1c5")
                .places(7, "column 5", "r1c5 r5c5")
                .places(7, "box 5", "r5c5 r6c6");
    }
}
