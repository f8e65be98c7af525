package org.whydoku.engine.find;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.engine.testing.Strategies.EASY;
import static org.whydoku.engine.testing.Strategies.bundled;
import static org.whydoku.engine.testing.Strategies.early;
import static org.whydoku.engine.testing.Strategies.installed;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.whydoku.api.grid.Position;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Technique;
import org.whydoku.engine.Engine;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.catalogue.Offer;
import org.whydoku.engine.solve.Solver;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.technique.Techniques;
import org.whydoku.engine.testing.Strategies;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;
import org.whydoku.search.Cancellation;

class StepFinderTest {
    private static final String SOLUTION =
            "264589731938716254157342968589671423721493586346825179695234817472168395813957642";

    private final List<Fault> faults = new ArrayList<>();
    private final TrailBoard board = new TrailBoard(Position.parse(EASY));
    private final StepFinder finder = new StepFinder(board, () -> false, new Faults(faults::add), new Cancellation());

    @Test
    void prefersTheSimplestStepAndListsEachConclusionOnce() {
        LoadedTechnique twice =
                load(bundled(Technique.builder("twice", Level.HARD, 1).build(), (seen, findings) -> {
                    findings.step()
                            .cellTruth("cell", 2)
                            .place(2, 3)
                            .complexity(9)
                            .report();
                    findings.step()
                            .cellTruth("cell", 2)
                            .place(2, 3)
                            .complexity(5)
                            .report();
                    findings.step()
                            .cellTruth("cell", 13)
                            .place(13, 3)
                            .complexity(2)
                            .report();
                }));

        assertThat(finder.best(twice)).extracting(this::conclusion).containsExactly("r4c2=3");
        assertThat(finder.all(twice, 10)).extracting(this::conclusion).containsExactly("r4c2=3", "r1c3=3");
        assertThat(finder.gaveUp()).isFalse();
        assertThat(finder.all(twice, 1)).hasSize(1);
        assertThat(finder.gaveUp()).isTrue();
    }

    @Test
    void aLieSwitchesOffAnInstalledPluginWholeAndChangesNothing() {
        LoadedTechnique honest = load(installed("honest", Strategies::findSingles));
        assertThat(finder.best(honest)).hasSize(1);

        assertThat(finder.applyBest(load(installed("liar", StepFinderTest::lie))))
                .isFalse();

        assertThat(board.snapshot()).isEqualTo(Position.parse(EASY));
        assertThat(finder.best(honest)).isEmpty();
        assertThat(faults).extracting(Fault::kind).containsExactly(Fault.Kind.BAD_PROOF);
    }

    @Test
    void aLieSwitchesOffOnlyItsOwnTechniqueOfABundledPlugin() {
        assertThat(finder.best(load(bundled(early("liar"), StepFinderTest::lie))))
                .isEmpty();

        assertThat(finder.best(load(Strategies.singles()))).hasSize(1);
        assertThat(faults).singleElement().extracting(Fault::what).asString().contains("invalid proof for r1c3<>3");
    }

    @Test
    void aTechniqueThatAssumesOneSolutionIsNotAskedWithoutIt() {
        Technique unique =
                Technique.builder("unique", Level.HARD, 1).assumesUniqueness().build();

        assertThat(finder.best(load(bundled(unique, Strategies::findSingles)))).isEmpty();
    }

    @Test
    void citingEveryEmptyCellIsAcceptedButSaysSoAndIsALastResort() {
        BiConsumer<Board, Findings> bruteForce = (seen, findings) -> {
            StepBuilder step = findings.step();
            int last = 0;
            for (int cell = 0; cell < 81; cell++) {
                if (seen.value(cell) == 0) {
                    step.cellTruth("cell", cell);
                    last = cell;
                }
            }
            step.place(last, SOLUTION.charAt(last) - '0').report();
        };
        Position endgame = Position.parse(SOLUTION.replaceAll(".(...)?", ".$1"));

        for (Offer<?> offer : List.of(installed("brute", bruteForce), bundled(early("brute"), bruteForce))) {
            Engine engine = new Engine(new Catalogue(List.of(offer)), faults::add, null);
            Solver solver = engine.solver();
            assertThat(solver.services()
                            .path(endgame, solver.services().profile())
                            .level())
                    .isEqualTo(Level.EXTREME);
            Trace trace = solver.explain(endgame, false);
            var told = engine.narrator(Locale.ENGLISH).report(trace).steps();

            assertThat(told).hasSize(21);
            assertThat(told.get(0).level()).isEqualTo(Level.EXTREME);
            assertThat(told.get(0).explanation()).contains("trial and error", "21 cells");
            assertThat(told.get(18).level()).isEqualTo(Level.EASY);
            assertThat(told.get(18).explanation()).doesNotContain("trial");
        }
        assertThat(faults).isEmpty();
    }

    private static void lie(Board board, Findings findings) {
        findings.step().cellTruth("cell", 2).eliminate(2, 3).report();
    }

    private String conclusion(Step step) {
        return step.conclusion(board.geometry());
    }

    private static LoadedTechnique load(Offer<?> offer) {
        return new Techniques(new Catalogue(List.of(offer))).all().get(0);
    }
}
