package org.whydoku.plugins.exotic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.plugins.exotic.Sketch.none;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Geometry;
import org.whydoku.testkit.StrategyTester;

class JuniorExocetTest {
    private final StrategyTester tester = StrategyTester.of(JuniorExocet::new);

    /** The base r1c12 and the cross lines, with each digit in two rows beyond the band. */
    private static Sketch frame(Geometry geometry) {
        return new Sketch(geometry)
                .only("1234", "r1c12")
                .strike("1", "r5689c347")
                .strike("2", "r4679c347")
                .strike("3", "r4578c347")
                .strike("4", "r5679c347");
    }

    /** The targets are r2c4 and r3c7. */
    private static Sketch exocet() {
        return frame(Geometry.classic()).strike("1234", "r3c4 r2c7");
    }

    private List<String> conclusions(Sketch sketch) {
        return tester.conclusions(sketch.position());
    }

    @Test
    void theTargetsHoldBaseDigits() {
        assertThat(conclusions(exocet())).containsExactly(none("56789", "r2c4 r3c7"));
    }

    @Test
    void aThirdTargetBreaksThePattern() {
        assertThat(conclusions(frame(Geometry.classic()).strike("1234", "r3c4")))
                .isEmpty();
    }

    @Test
    void aDigitThatFitsThreeTimesBeyondTheBandBreaksThePattern() {
        Sketch loose = new Sketch()
                .only("123", "r1c12")
                .strike("123", "r3c4 r2c7")
                .strike("1", "r5689c347")
                .strike("2", "r4679c347")
                .strike("3", "r457c347");
        assertThat(conclusions(loose)).isEmpty();
    }

    @Test
    void aBaseDigitNeedsATarget() {
        assertThat(conclusions(exocet().strike("4", "r2c4 r3c7"))).contains(none("4", "r1c12"));
    }

    @Test
    void aDigitThatFitsOnceBeyondTheBandIsInNeitherBaseNorTargets() {
        assertThat(conclusions(exocet().strike("4", "r8c347"))).contains(none("4", "r1c12 r2c4 r3c7"));
    }

    @Test
    void aTargetMayShareTwoCellsWithALockedDigit() {
        Sketch locked = frame(Geometry.classic()).strike("1234", "r2c7").strike("9", "r1456789c4");
        assertThat(conclusions(locked)).containsExactly(none("5678", "r23c4") + ", " + none("56789", "r3c7"));
    }

    @Test
    void aTargetTakesOnlyWhatItsMirrorCan() {
        assertThat(conclusions(exocet().strike("1", "r3c89"))).contains("r2c4<>1");
    }

    @Test
    void aLoneMirrorCellRepeatsTheTarget() {
        assertThat(conclusions(exocet().strike("1234", "r3c8"))).contains(none("56789", "r3c9"));
    }

    @Test
    void aMirrorWithALockedDigitHasNoRoomForOthers() {
        assertThat(conclusions(exocet().strike("9", "r3c1234567"))).contains(none("5678", "r3c89"));
    }

    @Test
    void aDigitKnownToBeInTheBaseGoesFromItsCoverHouses() {
        assertThat(conclusions(exocet().strike("234", "r2c4")))
                .contains(none("1", "r1c3456789 r2c12389 r3c12356 r47c125689"));
    }

    @Test
    void twoExocetsWithNoCommonTargetShareOutTheirDigits() {
        Sketch twice = exocet().only("1234", "r3c56").strike("1234", "r1c3");
        assertThat(tester.steps(twice.position()))
                .filteredOn(step -> step.name().equals("Double Junior Exocet"))
                .singleElement()
                .satisfies(step -> assertThat(step.conclusion())
                        .contains(none("1234", "r1c4"), none("1234", "r3c3"), none("14", "r4c1"))
                        .doesNotContain("r4c1<>2", "r4c3<>"));
    }

    @Test
    void twoExocetsWithACommonTargetAreNoDouble() {
        Sketch twice = exocet().only("1234", "r2c56").strike("1234", "r1c7 r3c3");
        assertThat(tester.steps(twice.position()))
                .extracting(ReportStep::name)
                .isNotEmpty()
                .containsOnly("Junior Exocet");
    }

    @Test
    void worksInALargerGrid() {
        Sketch large = new Sketch(Geometry.builder(12).boxes(4, 3).build())
                .only("123", "r1c12")
                .strike("123", "r34c4 r24c7 r8Cc347")
                .strike("1", "r67ABc347")
                .strike("2", "r579Bc347")
                .strike("3", "r569Ac347");
        assertThat(conclusions(large)).singleElement().asString().contains("r2c4<>4", "r3c7<>C");
    }
}
