package org.whydoku.plugins.serating;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.Engine;
import org.whydoku.engine.narrate.Narrator;
import org.whydoku.engine.solve.Solver;
import org.whydoku.engine.trace.Status;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;
import org.whydoku.search.Cancellation;
import org.whydoku.testkit.SamplePositions;
import org.whydoku.testkit.StrategyTester;

/** The tester's engine fails a test at the first proof that the checker rejects. */
class ProfileTest {
    private final StrategyTester tester = Fixtures.tester();
    private final Engine engine = tester.engine();
    private final Solver explainer = engine.solver(engine.techniques().profile("se"), new Cancellation());
    private final List<Narrator> narrators = List.of(engine.narrator(Locale.ENGLISH), engine.narrator(Locale.GERMAN));
    private final Solver rater = Fixtures.rater();

    @Test
    void findsTheExamples() {
        tester.checkExamples(getClass());
    }

    @Test
    void hasEveryStageInOrderAndInNoOtherProfile() {
        assertThat(explainer.profile().techniques().stream().map(technique -> technique.id()))
                .containsExactlyElementsOf(
                        Arrays.stream(Stage.values()).map(Stage::id).toList());
        assertThat(engine.techniques().profile("all").techniques()).isEmpty();
    }

    @Test
    void explainsRareStepsOfEveryKind() {
        for (String[] row : Fixtures.table("rare-steps.tsv")) {
            assertThat(explainsAsRated(Position.parse(row[0])))
                    .as(row[1])
                    .anyMatch(step -> step[1].equals(row[1]) && step[0].equals(row[2]));
        }
    }

    @Test
    void explainsNestedChains() {
        assertThat(explainsAsRated(Fixtures.ESCARGOT)).anyMatch(step -> step[0].equals("10.5"));
    }

    @Test
    void explainsOtherSizesAndVariants() {
        SamplePositions samples = new SamplePositions(5);
        for (Geometry geometry : SamplePositions.geometries()) {
            if (geometry.size() <= 9) {
                assertThat(explainsAsRated(withFirstCellsPlaced(samples.puzzle(geometry))))
                        .isNotEmpty();
            }
        }
    }

    @Test
    void keepsEverySolution() {
        List<Geometry> small = Collections.nCopies(2, Geometry.of(6));
        Map<String, Integer> found = tester.sweep(3, small, 2);
        assertThat(found.get("se-chain")).isPositive();
        assertThat(found.get("se-dynamic-4")).isPositive();
    }

    @Test
    void endsOnAPuzzleWithManySolutions() {
        Position loose = Position.parse(Fixtures.GOLDEN_NUGGET.givensText().substring(0, 72) + ".........");
        assertThat(explainer.explain(loose, false).status()).isEqualTo(Status.STUCK);
    }

    /** A variant with few clues can need minutes of nested chains. */
    private Position withFirstCellsPlaced(Position puzzle) {
        int[] solution = rater.search(puzzle).solution();
        Position.Builder easier = puzzle.toBuilder();
        for (int cell = 0; cell < puzzle.geometry().size() - 4; cell++) {
            easier.place(cell, solution[cell]);
        }
        return easier.build();
    }

    private List<String[]> explainsAsRated(Position puzzle) {
        List<String[]> path = Fixtures.path(rater, puzzle);
        Trace trace = explainer.explain(puzzle, false);
        assertThat(trace.status()).as(puzzle.toString()).isEqualTo(Status.SOLVED);
        assertThat(trace.steps().stream().map(step -> results(step, puzzle.geometry())))
                .containsExactlyElementsOf(path.stream().map(step -> step[2]).toList());
        for (Step step : trace.steps()) {
            narrators.forEach(narrator ->
                    assertThat(narrator.missingWords(step, puzzle.geometry())).isEmpty());
        }
        return path;
    }

    private static String results(Step step, Geometry geometry) {
        return String.join(
                " ",
                Stream.concat(
                                facts(step.placements().toSortedArray(), "=", geometry),
                                facts(step.eliminations().toSortedArray(), "<>", geometry))
                        .toList());
    }

    private static Stream<String> facts(int[] candidates, String sign, Geometry geometry) {
        return Arrays.stream(candidates)
                .mapToObj(
                        each -> geometry.cellName(Candidate.cell(each)) + sign + Digits.symbol(Candidate.digit(each)));
    }
}
