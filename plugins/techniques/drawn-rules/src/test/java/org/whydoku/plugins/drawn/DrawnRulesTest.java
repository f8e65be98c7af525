package org.whydoku.plugins.drawn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.api.constraint.Kinds;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.trace.Replay;
import org.whydoku.engine.trace.Step;
import org.whydoku.testkit.RandomClues;
import org.whydoku.testkit.StrategyTester;

class DrawnRulesTest {
    private static final List<ConstraintKind> KINDS =
            Extensions.of(ConstraintKind.class).stream().map(Supplier::get).toList();
    private static final Kinds LOADED =
            Catalogue.of("kinds", Extensions.of(ConstraintKind.class)).kinds();

    @Test
    void everyTechniqueFindsItsExample() {
        tester(technique -> true).checkExamples(DrawnRulesTest.class);
    }

    @ParameterizedTest
    @MethodSource("kindIds")
    void everyStepOnAKindIsProvedWordedAndLosesNoSolution(String id) {
        List<ConstraintKind> kind =
                KINDS.stream().filter(each -> each.id().equals(id)).toList();
        Geometry geometry =
                new RandomClues(id.hashCode()).constrained(Geometry.of(6), kind, id.equals("single-diagonal") ? 1 : 5);

        Map<String, Integer> found =
                tester(technique -> technique.level() != Level.EXTREME).sweep(1, List.of(geometry), 1);

        assertThat(geometry.rules()).contains(id);
        assertThat(found).containsKey("constraint-fill");
    }

    @Test
    void mixturesAreSoundThroughNetsToo() {
        List<Geometry> geometries = new ArrayList<>();
        for (int seed = 0; seed < 3; seed++) {
            List<ConstraintKind> kinds = new ArrayList<>(KINDS.stream()
                    .filter(kind -> kind.placement() != Placement.GRID)
                    .toList());
            Collections.shuffle(kinds, new Random(seed));
            kinds.add(
                    0,
                    KINDS.stream()
                            .filter(kind -> kind.id().equals("cage"))
                            .findFirst()
                            .orElseThrow());
            geometries.add(new RandomClues(seed)
                    .constrained(
                            Geometry.of(6), kinds.stream().distinct().limit(4).toList(), 3));
        }

        Map<String, Integer> found =
                tester(technique -> !technique.id().endsWith("nested")).sweep(2, geometries, 1);

        assertThat(List.of("constraint-fill", "constraint-chain", "forcing-constraint-net"))
                .allMatch(id -> found.get(id) > 0);
    }

    @Test
    void aWholeThermometersBoundsAreOneStep() {
        assertThat(explanations("thermometer-bounds", Clue.of("thermometer", 0, 1, 2, 3, 4, 5, 6, 7)))
                .singleElement()
                .asString()
                .startsWith(
                        "The thermometer at r1c1 runs 1-2-3-4-5-6-7-8 at its lowest, and 2-3-4-5-6-7-8-9 at its highest.");
    }

    @Test
    void theArithmeticOfInniesIsShown() {
        assertThat(explanations(
                        "innies",
                        Clue.of("cage", 0, 1, 2).with("sum", 20),
                        Clue.of("cage", 3, 4, 5, 6).with("sum", 21)))
                .contains(
                        "Row 1 totals 45. The cages there make 20 + 21 = 41. That leaves r1c8 + r1c9 = 4. These cells can only"
                                + " hold {13}, so r1c8 and r1c9 cannot be 2, 4, 5, 6, 7, 8 or 9.");
    }

    @Test
    void aLaterStepRestsOnTheOneThatDerivedItsTotal() {
        List<Clue> cages = List.of(
                Clue.of("cage", 0, 1, 2).with("sum", 20),
                Clue.of("cage", 3, 4, 5, 6).with("sum", 21));
        Position start = Position.builder(LOADED.constrain(Geometry.classic(), cages))
                .restrict(7, 0b101)
                .restrict(8, 0b101)
                .build();
        Step hidden = tester(each -> each.id().equals("hidden-cage"))
                .engine()
                .solver()
                .hint(start)
                .steps()
                .get(0);

        assertThat(new Replay(start, List.of(hidden, hidden)).restsOn(1).toArray())
                .containsExactly(0);
    }

    @Test
    void cellsOfAShaftThatSeeEachOtherRaiseTheCircle() {
        assertThat(explanations("arrow-bounds", Clue.of("arrow", 3, 2, 1, 0)))
                .singleElement()
                .asString()
                .contains("can make 6 to 24", "r1c4 cannot be 1, 2, 3, 4 or 5");
    }

    @Test
    void allTheDigitsThatACageLocksAreOneStep() {
        assertThat(explanations("needed-digit", Clue.of("cage", 0, 1).with("sum", 17)))
                .singleElement()
                .asString()
                .contains("contains 8 and 9", "r3c3 cannot be 8 or 9");
    }

    @Test
    void equalCellsPassTheirCandidatesThroughEachOther() {
        Position start = Position.builder(LOADED.constrain(
                        Geometry.classic(), List.of(Clue.of("clone", 0, 13), Clue.of("clone", 13, 26))))
                .restrict(26, 0b110)
                .build();

        assertThat(explanations("equal-cells", start))
                .singleElement()
                .asString()
                .contains("r1c1, r2c5 and r3c9 are equal", "r1c1 and r2c5 cannot be 1, 4, 5, 6, 7, 8 or 9");
    }

    @Test
    void aKnownStretchOfAnOutsideClueIsAddedUp() {
        Clue sandwich = Clue.of("sandwich", 0, 1, 2, 3, 4, 5, 6, 7, 8).with("sum", 5);
        Position start = Position.builder(LOADED.constrain(Geometry.classic(), List.of(sandwich)))
                .given(0, 1)
                .given(3, 9)
                .build();

        assertThat(explanations("sandwich-length", start))
                .singleElement()
                .asString()
                .endsWith("r1c2 and r1c3 must still make 5. So r1c2 and r1c3 cannot be 4, 5, 6, 7 or 8.");
    }

    @Test
    void candidatesThatFailAlikeAreOneChain() {
        assertThat(explanations("constraint-chain", Clue.of("thermometer", 0, 1, 2)))
                .singleElement()
                .asString()
                .startsWith("Try 8 or 9 in r1c1, 1 or 9 in r1c2, or 1 or 2 in r1c3. Each starts a chain");
    }

    static Stream<String> kindIds() {
        return KINDS.stream().map(ConstraintKind::id).filter(id -> !id.equals("relation"));
    }

    private static List<String> explanations(String technique, Clue... clues) {
        return explanations(
                technique,
                Position.builder(LOADED.constrain(Geometry.classic(), List.of(clues)))
                        .build());
    }

    private static List<String> explanations(String technique, Position position) {
        return tester(each -> each.id().equals(technique)).steps(position).stream()
                .map(ReportStep::explanation)
                .toList();
    }

    private static StrategyTester tester(Predicate<Technique> chosen) {
        return StrategyTester.of(Extensions.of(Strategy.class).stream()
                        .filter(each -> chosen.test(each.get().technique()))
                        .toList())
                .withKinds(KINDS);
    }
}
