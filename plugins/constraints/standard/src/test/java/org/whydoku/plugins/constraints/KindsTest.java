package org.whydoku.plugins.constraints;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.catalogue.LoadedKinds;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.engine.json.PositionJson;
import org.whydoku.testkit.KindTester;
import org.whydoku.testkit.PluginTester;

class KindsTest {
    private static final LoadedKinds KINDS = Catalogue.of(
                    "kinds", cases().stream().map(PlainRules.Case::kind).toList())
            .kinds();

    static List<PlainRules.Case> cases() {
        return PlainRules.all();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void theDefinitionAgreesWithThePlainRule(PlainRules.Case each) {
        KindTester.of(each.kind().get()).agreesWith(each.rule());
    }

    @Test
    void theKindsPassThePluginTester() {
        assertThat(PluginTester.of(Thermometer::new, Cage::new)
                        .puzzles(0)
                        .run()
                        .assertPassed()
                        .trial("cage")
                        .fired())
                .isPositive();
    }

    @Test
    void aClosedLoopAlsoHoldsAcrossItsJoint() {
        int[] square = {2, 3, 12, 11, 2};
        int[] triangle = {2, 3, 12, 2};

        assertThat(fillings(Clue.of("whisper", square)))
                .isNotEmpty()
                .allMatch(digits -> Math.abs(digits[0] - digits[3]) >= 5);
        assertThat(fillings(Clue.of("entropic", triangle))).hasSize(6 * 27);
        assertThat(fillings(Clue.of("renban", square))).hasSize(6 * 24);
        assertThat(fillings(Clue.of("region-sum", square)))
                .isNotEmpty()
                .allMatch(digits -> digits[0] + digits[1] == digits[2] + digits[3]);
        assertThatThrownBy(() -> constrain(Clue.of("whisper", triangle)))
                .hasMessage("the whisper at r1c3 cannot be filled in any way");
        assertThatThrownBy(() -> constrain(Clue.of("entropic", square))).hasMessageContaining("cannot be filled");
    }

    @Test
    void aDotOfEitherColourExemptsItsEdgeFromBothNegatives() {
        Geometry geometry = constrain(
                Clue.of("kropki", 1, 0).with("dot", "black"),
                Clue.of("nonconsecutive"),
                Clue.of("negative-ratio"),
                Clue.of("negative-xv"),
                Clue.of("nonconsecutive").with("except", "nowhere"));

        assertThat(geometry.constraints())
                .extracting(each -> each.diagrams().size())
                .containsExactly(1, 143, 143, 144, 144);
    }

    @Test
    void fortressCellsOfOneKindAreNotCompared() {
        assertThat(constrain(Clue.of("maximum", 0), Clue.of("maximum", 1))
                        .constraints()
                        .get(0)
                        .cells())
                .containsExactly(0, 9);
    }

    @Test
    void distinctCellsArePeersAndAFullSetOfThemIsAHouse() {
        Geometry geometry =
                constrain(Clue.of("cage", 0, 40), Clue.of("single-diagonal", 8, 16, 24, 32, 40, 48, 56, 64, 72));

        assertThat(geometry.sees(0, 40)).isTrue();
        assertThat(geometry.house(27)).hasToString("diagonal 2");
        assertThat(geometry.isClassic()).isFalse();
        assertThatThrownBy(() ->
                        Position.builder(geometry).given(0, 5).given(40, 5).build())
                .hasMessage("5 is given twice in a cage: r1c1 and r5c5");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "cage        | 0 1      | sum   | 18  | the 18 cage at r1c1 cannot be filled: 2 different digits make from 3 to 17",
                "cage        | 0 81     | sum   | 5   | the cage at r1c1 has a cell off the grid",
                "cage        | 0 0      | sum   | 5   | the cage at r1c1 needs at least one cell, and none twice",
                "cage        | 0 1      | sum   | x   | the cage at r1c1 needs a whole number as its sum, not 'x'",
                "cage        | 0 1      | total | 5   | the cage at r1c1 has no parameter 'total'",
                "sandwich    | 0 1 2    | sum   | 5   | the sandwich at r1c1 needs a whole row or column, in order",
                "kropki      | 0 1      | dot   | red | the dot at r1c1 takes white or black as its dot, not 'red'",
                "quadruple   | 10 11    | digits | 1  | the quadruple at r2c2 needs all the cells round one corner",
                "quadruple   | 0 1 9    | digits | 1  | the quadruple at r1c1 needs all the cells round one corner",
                "fog         | 0        | light | on  | the rule 'fog' is not supported: no loaded plugin has that kind of constraint"
            })
    void aMalformedClueIsNamed(String kind, String cells, String name, String value, String message) {
        Clue clue = Clue.of(
                        kind,
                        Arrays.stream(cells.split(" ", -1))
                                .mapToInt(Integer::parseInt)
                                .toArray())
                .with(name, value);

        assertThatThrownBy(() -> constrain(clue))
                .isInstanceOf(InvalidPuzzleException.class)
                .hasMessage(message);
    }

    @Test
    void aZipperIsNoLoop() {
        assertThatThrownBy(() -> constrain(Clue.of("zipper", 0, 1, 10, 9, 0))).hasMessageContaining("cannot be a loop");
    }

    @Test
    void tooManyDiagramsAreRefusedBeforeTheLaterCluesAreDefined() {
        List<Clue> clues = new ArrayList<>(Collections.nCopies(150, Clue.of("nonconsecutive")));
        clues.add(Clue.of("fog"));

        assertThatThrownBy(() -> KINDS.constrain(Geometry.classic(), clues))
                .hasMessageContaining("cap of 20000 diagrams");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "'constraints': [{'kind': 'cage', 'cells': ['r1c1'], 'sum': 3}] | belongs in \"parameters\"",
                "'constraint': []                                               | belong in \"constraints\"",
                "'arrows': []                                                   | belong in \"constraints\""
            },
            quoteCharacter = '`')
    void aRuleInTheWrongPlaceOfAPositionIsRefused(String member, String advice) {
        JsonValue json = JsonValue.parse(("{'givens': '................', " + member + "}").replace('\'', '"'));

        assertThatThrownBy(() -> PositionJson.read(json, KINDS)).hasMessageContaining(advice);
    }

    @Test
    void aDiagramPastItsCapIsRefusedByName() {
        Clue line = Clue.of("modular", IntStream.range(0, 20).toArray()).with("modulus", 12);

        assertThatThrownBy(() -> KINDS.constrain(Geometry.of(25), List.of(line)))
                .hasMessageStartingWith("the modular line at r1c1 has too many ways")
                .hasMessageContaining("cap");
    }

    private static Geometry constrain(Clue... clues) {
        return KINDS.constrain(Geometry.classic(), List.of(clues));
    }

    private static List<int[]> fillings(Clue clue) {
        return constrain(clue)
                .diagram(0)
                .fillings(IntStream.range(0, 81).map(cell -> Digits.all(9)).toArray(), 10_000);
    }
}
