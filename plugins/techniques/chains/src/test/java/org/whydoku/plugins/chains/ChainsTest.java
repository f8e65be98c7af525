package org.whydoku.plugins.chains;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Rules;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.engine.trace.Hints;
import org.whydoku.testkit.Sketch;
import org.whydoku.testkit.StrategyTester;

class ChainsTest {
    private final StrategyTester all = StrategyTester.of(
            RemotePair::new,
            XChain::new,
            XyChain::new,
            Aic::new,
            GroupedAic::new,
            AlsAic::new,
            MWing::new,
            SWing::new,
            LWing::new,
            HWing::new,
            SubsetAic::new,
            FishAic::new,
            RectangleAic::new);

    @Test
    void findsTheExamples() {
        all.checkExamples(getClass());
    }

    @Test
    void everyStepIsSoundOnGeneratedPositions() {
        assertThat(all.sweep(2, 4))
                .allSatisfy(
                        (technique, steps) -> assertThat(steps).as(technique).isPositive());
    }

    @Test
    void aRemotePairNeedsAnEvenNumberOfCells() {
        Sketch sketch = Sketch.classic().cells("r1c1=12 r1c5=12 r4c5=12");
        assertThat(steps(RemotePair::new, sketch)).isEmpty();

        assertThat(steps(RemotePair::new, sketch.cells("r4c9=12")))
                .singleElement()
                .satisfies(step -> {
                    assertThat(step.conclusion()).isEqualTo("r1c9<>1, r1c9<>2, r4c1<>1, r4c1<>2");
                    assertThat(step.explanation()).contains("r1c1 and r4c5 take one", "r1c5 and r4c9 take the other");
                });
    }

    @Test
    void anXChainRemovesItsDigitWhereBothEndsAreSeen() {
        Sketch sketch = Sketch.classic()
                .places(7, "row 1", "r1c1 r1c4")
                .places(7, "row 4", "r4c4 r4c7")
                .places(7, "row 7", "r7c7 r7c2");

        assertThat(conclusions(XChain::new, sketch)).containsExactly("r2c2<>7, r3c2<>7, r8c1<>7, r9c1<>7");
        assertThat(conclusions(XyChain::new, sketch)).isEmpty();
    }

    @Test
    void anXCycleClearsEveryWeakLink() {
        Sketch sketch =
                Sketch.on(Geometry.of(6)).places(5, "row 1", "r1c1 r1c4").places(5, "row 3", "r3c1 r3c4");

        assertThat(steps(XChain::new, sketch)).singleElement().satisfies(step -> {
            assertThat(step.name()).isEqualTo("X-Cycle");
            assertThat(step.conclusion())
                    .isEqualTo("r2c1<>5, r2c4<>5, r4c1<>5, r4c4<>5, r5c1<>5, r5c4<>5, r6c1<>5, r6c4<>5");
        });
    }

    @Test
    void anXyChainNamesEachCellThatItForces() {
        Sketch sketch = Sketch.classic().cells("r1c1=12 r1c5=23 r4c5=34 r4c9=14");

        assertThat(steps(XyChain::new, sketch)).singleElement().satisfies(step -> {
            assertThat(step.notation()).isEqualTo("(1=2)r1c1 - (2=3)r1c5 - (3=4)r4c5 - (4=1)r4c9 => r1c9<>1, r4c1<>1");
            assertThat(step.explanation()).contains("2 in r1c1, then 3 in r1c5, then 4 in r4c5, then 1 in r4c9");
        });
    }

    @Test
    void endsOfTwoDigitsRemoveEachFromTheOthersCell() {
        assertThat(conclusions(Aic::new, fromOneToThree())).containsExactly("r1c1<>3, r1c7<>1");
        assertThat(steps(Aic::new, fromOneToThree().cells("r1c7=345")))
                .singleElement()
                .satisfies(step -> assertThat(step.explanation()).contains("So r1c1 either is 1, or sees the 3"));
        assertThat(steps(Aic::new, fromOneToThree().cells("r1c1=145")))
                .singleElement()
                .satisfies(step -> assertThat(step.explanation()).contains("So r1c7 either is 3, or sees the 1"));
    }

    @Test
    void aChainThatReturnsToItsStartPlacesIt() {
        Sketch sketch = Sketch.classic()
                .places(1, "row 1", "r1c1 r1c5")
                .places(2, "column 5", "r1c5 r5c5")
                .places(3, "row 5", "r5c5 r5c1")
                .places(1, "column 1", "r5c1 r1c1");

        assertThat(steps(Aic::new, sketch)).anySatisfy(step -> {
            assertThat(step.conclusion()).isEqualTo("r1c1=1");
            assertThat(step.explanation()).endsWith("That contradicts the supposition, so r1c1 is 1.");
        });
    }

    @Test
    void aGroupedChainNeedsAGroup() {
        Sketch sketch = Sketch.classic().places(4, "column 3", "r1c3 r9c3").places(4, "box 2", "r1c4 r1c6 r2c5 r3c5");

        assertThat(conclusions(Aic::new, sketch)).isEmpty();
        assertThat(conclusions(GroupedAic::new, sketch)).containsExactly("r9c5<>4");
        assertThat(conclusions(GroupedAic::new, Sketch.classic().cells("r1c1=12 r1c5=23 r4c5=13")))
                .isEmpty();
    }

    @Test
    void anAlmostLockedSetIsAStrongLink() {
        Sketch sketch = Sketch.classic().places(1, "column 1", "r1c1 r5c1").cells("r5c4=123 r5c6=123 r4c5=34 r8c5=14");

        assertThat(conclusions(GroupedAic::new, sketch)).isEmpty();
        assertThat(steps(AlsAic::new, sketch)).anySatisfy(step -> {
            assertThat(step.conclusion()).isEqualTo("r1c5<>1");
            assertThat(step.explanation()).contains("(r5c4, r5c6)");
        });
    }

    @Test
    void aSetCanTakeTwoDigitsFromACellAroundACorner() {
        // Without 5, box 9 holds 1 and 2 in column 9, which leaves r1c9 only 3.
        Sketch sketch = Sketch.classic().cells("r7c9=1246 r8c9=1246 r9c7=456 r9c8=456 r1c9=123 r1c4=35");

        assertThat(steps(AlsAic::new, sketch)).anySatisfy(step -> {
            assertThat(step.conclusion()).isEqualTo("r9c4<>5");
            assertThat(step.explanation()).contains("(r1c9, r7c9, r8c9, r9c7, r9c8)");
        });
    }

    @Test
    void theCellAroundTheCornerMayBeLeftADigitThatTheSetHasToo() {
        Sketch sketch = Sketch.classic().cells("r7c9=1246 r8c9=1246 r9c7=456 r9c8=456 r1c9=124 r1c4=45");

        assertThat(steps(AlsAic::new, sketch)).anySatisfy(step -> {
            assertThat(step.conclusion()).isEqualTo("r9c4<>5");
            assertThat(step.notation()).contains("(4)r1c9", "(5)r9c78");
        });
    }

    @Test
    void aLoopThroughACornerIsStillOneChain() {
        Sketch sketch = Sketch.classic().cells("r7c9=1246 r8c9=1246 r9c7=456 r9c8=456 r1c9=124 r1c4=47 r9c4=57");

        assertThat(steps(AlsAic::new, sketch)).anySatisfy(step -> {
            assertThat(step.conclusion()).contains("r1c1<>4", "r9c1<>5", "r5c4<>7", "r5c9<>1", "r7c7<>4", "r7c7<>6");
            assertThat(step.notation()).endsWith(" - loop => " + step.conclusion());
        });
    }

    @Test
    void linksFollowTheRulesOfAVariant() {
        String cells = "r3c3=12 r4c5=23 r4c9=13";
        Geometry knight = Geometry.builder(9).rules(List.of(Rules.ANTIKNIGHT)).build();
        assertThat(conclusions(XyChain::new, Sketch.classic().cells(cells))).isEmpty();
        assertThat(steps(XyChain::new, Sketch.on(knight).cells(cells)))
                .singleElement()
                .satisfies(step -> assertThat(step.conclusion()).contains("r3c9<>1", "r4c3<>1"));

        Geometry diagonal = Geometry.builder(9).rules(List.of(Rules.DIAGONAL)).build();
        Sketch sketch = Sketch.on(diagonal).places(7, "diagonal 1", "r1c1 r4c4").places(7, "row 8", "r8c4 r8c7");
        assertThat(conclusions(XChain::new, sketch)).containsExactly("r1c7<>7");
    }

    @Test
    void worksOnALargeGrid() {
        Sketch sketch = Sketch.on(Geometry.of(16)).cells("r1c1=1G r1c10=AG r12c10=1A");

        assertThat(conclusions(XyChain::new, sketch)).containsExactly("r12c1<>1");
    }

    @Test
    void theShortestChainIsTakenFirstWhereverItLies() {
        Sketch sketch =
                Sketch.classic().cells("r1c1=12 r1c5=23 r4c5=34 r4c9=14").cells("r6c3=56 r9c3=67 r9c8=57");

        Hints hints = StrategyTester.of(XyChain::new).engine().solver().hint(sketch.position());

        assertThat(hints.steps().get(0).conclusion(Geometry.classic())).isEqualTo("r6c8<>5");
    }

    private static Sketch fromOneToThree() {
        return Sketch.classic()
                .places(1, "column 1", "r1c1 r5c1")
                .places(2, "row 5", "r5c1 r5c7")
                .places(3, "column 7", "r5c7 r1c7");
    }

    private static List<ReportStep> steps(Supplier<Strategy> strategy, Sketch sketch) {
        return StrategyTester.of(strategy).steps(sketch.position());
    }

    private static List<String> conclusions(Supplier<Strategy> strategy, Sketch sketch) {
        return StrategyTester.of(strategy).conclusions(sketch.position());
    }
}
