package org.whydoku.plugins.als;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Rules;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.testkit.Sketch;
import org.whydoku.testkit.StrategyTester;

class AlsTest {
    private final StrategyTester all = StrategyTester.of(
            SueDeCoq::new,
            AlsXz::new,
            AlsXyWing::new,
            AlsChain::new,
            DeathBlossom::new,
            AlignedExclusion::new,
            AlmostLockedCandidates::new);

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
    void twoSetsNeedADigitThatOnlyOneCanHold() {
        assertThat(conclusions(AlsXz::new, Sketch.classic().cells("r1c1=12 r1c5=234 r5c5=134 r9c5=34")))
                .contains("r5c1<>1");
        // The 2 in r9c5 does not see r1c1.
        assertThat(conclusions(AlsXz::new, Sketch.classic().cells("r1c1=12 r1c5=234 r5c5=134 r9c5=234")))
                .isEmpty();
    }

    @Test
    void doublyLinkedSetsLockAllTheirDigits() {
        Sketch sketch = Sketch.on(Geometry.of(6)).cells("r1c1=13 r1c4=23 r3c1=14 r3c4=24");

        assertThat(steps(AlsXz::new, sketch)).anySatisfy(step -> {
            assertThat(step.name()).isEqualTo("Doubly Linked ALS-XZ");
            assertThat(step.conclusion()).contains("r2c1<>1", "r2c4<>2", "r1c2<>3", "r3c2<>4");
            assertThat(step.eliminations()).hasSize(16);
        });
    }

    @Test
    void aWingHasThreeSetsAndAChainHasMore() {
        Sketch three = Sketch.classic().cells("r1c1=12 r1c5=25 r4c5=35 r4c9=346 r7c9=146 r9c9=46");

        assertThat(steps(AlsXyWing::new, three)).anySatisfy(step -> {
            assertThat(step.conclusion()).isEqualTo("r1c9<>1, r7c1<>1");
            assertThat(step.explanation()).startsWith("The pivot (r1c5 and r4c5, with 2, 3 and 5)");
        });
        assertThat(conclusions(AlsXz::new, three)).isEmpty();
        assertThat(conclusions(AlsChain::new, three)).isEmpty();

        Sketch six = Sketch.classic().cells("r1c1=12 r1c4=23 r4c4=34 r4c7=45 r7c7=56 r7c2=67 r5c2=17");
        assertThat(conclusions(AlsXyWing::new, six)).isEmpty();
        assertThat(conclusions(AlsChain::new, six))
                .containsExactly("r1c2<>1, r2c2<>1, r3c2<>1, r4c1<>1, r5c1<>1, r6c1<>1");
    }

    @Test
    void aBlossomNeedsAPetalForEveryDigitOfItsStem() {
        String petals = " r1c5=19 r5c9=39 r6c6=24 r6c9=49";

        assertThat(steps(DeathBlossom::new, Sketch.classic().cells("r5c5=123" + petals)))
                .anySatisfy(step -> {
                    assertThat(step.conclusion()).isEqualTo("r1c9<>9");
                    assertThat(step.explanation())
                            .contains(
                                    "The stem r5c5", "If it is 2, it takes that digit from the petal (r6c6 and r6c9)");
                });
        assertThat(conclusions(DeathBlossom::new, Sketch.classic().cells("r5c5=1237" + petals)))
                .isEmpty();
    }

    @Test
    void aPetalMayServeTwoDigitsAndTheStemMayHaveTheCommonOne() {
        assertThat(steps(DeathBlossom::new, Sketch.classic().cells("r5c5=123 r1c5=129 r2c5=129 r6c6=39")))
                .anySatisfy(step -> assertThat(step.explanation())
                        .contains("If it is 1 or 2, it takes that digit from the petal (r1c5 and r2c5)"));
        assertThat(steps(DeathBlossom::new, Sketch.classic().cells("r5c5=129 r5c1=14 r1c1=49 r5c9=23 r1c9=39")))
                .anySatisfy(step -> {
                    assertThat(step.conclusion()).isEqualTo("r1c5<>9");
                    assertThat(step.explanation()).contains("Unless it is 9 itself");
                });
    }

    @Test
    void sueDeCoqClearsBothHouses() {
        assertThat(steps(SueDeCoq::new, Sketch.classic().cells("r1c1=1234 r1c2=1234 r1c7=12 r2c1=34")))
                .singleElement()
                .satisfies(step -> {
                    assertThat(step.conclusion()).contains("r1c3<>1", "r1c3<>4", "r1c9<>2", "r3c3<>3");
                    assertThat(step.conclusion()).doesNotContain("r1c9<>3", "r3c3<>1");
                    assertThat(step.eliminations()).hasSize(24);
                });
        assertThat(steps(SueDeCoq::new, Sketch.classic().cells("r1c1=1234 r1c2=1234 r1c7=12 r2c1=23")))
                .isEmpty();
    }

    @Test
    void sueDeCoqTakesDigitsOfTheCoreAloneAndOfTheCompanionsAlone() {
        assertThat(conclusions(SueDeCoq::new, Sketch.classic().cells("r1c1=12345 r1c2=12345 r1c3=125 r1c7=12 r2c1=34")))
                .anySatisfy(conclusion -> assertThat(conclusion).contains("r1c9<>5", "r3c3<>5"));
        // Each side has a 6 of its own.
        assertThat(conclusions(
                        SueDeCoq::new, Sketch.classic().cells("r1c1=1234 r1c2=1234 r1c7=16 r1c8=26 r2c1=36 r3c1=46")))
                .anySatisfy(conclusion -> assertThat(conclusion).contains("r1c9<>6", "r3c3<>6"));
    }

    @Test
    void sueDeCoqCrossesAnyTwoHouses() {
        Geometry diagonal = Geometry.builder(9).rules(List.of(Rules.DIAGONAL)).build();

        assertThat(steps(SueDeCoq::new, Sketch.on(diagonal).cells("r1c1=1234 r2c2=1234 r8c8=12 r3c1=34")))
                .singleElement()
                .satisfies(step -> {
                    assertThat(step.explanation()).contains("box 1 and the main diagonal");
                    assertThat(step.conclusion()).contains("r9c9<>1", "r1c2<>3");
                });
    }

    @Test
    void aPairIsExcludedByCellsAndByLargerSets() {
        // 1 in r1c1 goes with no digit of r1c2: not 1, not 2 for r1c7, not 3 for the set in the box.
        Sketch sketch = Sketch.classic().cells("r1c2=123 r1c7=12 r2c1=135 r3c3=135");

        assertThat(steps(AlignedExclusion::new, sketch)).anySatisfy(step -> {
            assertThat(step.conclusion()).isEqualTo("r1c1<>1");
            assertThat(step.name()).isEqualTo("Aligned Pair Exclusion");
            assertThat(step.explanation()).contains("each candidate of r1c2", "r1c7 and (r2c1, r3c3)");
        });
        assertThat(conclusions(AlignedExclusion::new, Sketch.classic().cells("r1c2=1234 r1c7=12 r2c1=135 r3c3=135")))
                .doesNotContain("r1c1<>1");
    }

    @Test
    void aTripleIsExcludedByACellWithItsThreeDigits() {
        // With 1 in r1c1, the partners are 2 and 4, 2 and 5, 3 and 4, or 3 and 5.
        String cells = "r1c2=23 r1c3=45 r1c4=124 r1c7=135 r2c1=125 r3c1=";

        assertThat(steps(AlignedExclusion::new, Sketch.classic().cells(cells + "134")))
                .anySatisfy(step -> {
                    assertThat(step.conclusion()).isEqualTo("r1c1<>1");
                    assertThat(step.name()).isEqualTo("Aligned Triple Exclusion");
                });
        assertThat(conclusions(AlignedExclusion::new, Sketch.classic().cells(cells + "1346")))
                .doesNotContain("r1c1<>1");
    }

    private static List<ReportStep> steps(Supplier<Strategy> strategy, Sketch sketch) {
        return StrategyTester.of(strategy).steps(sketch.position());
    }

    private static List<String> conclusions(Supplier<Strategy> strategy, Sketch sketch) {
        return StrategyTester.of(strategy).conclusions(sketch.position());
    }
}
