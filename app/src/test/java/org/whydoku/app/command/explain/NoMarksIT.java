package org.whydoku.app.command.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.app.command.explain.Puzzles.HARD;
import static org.whydoku.app.command.explain.Puzzles.IMPOSSIBLE;
import static org.whydoku.app.command.explain.Puzzles.MEDIUM;
import static org.whydoku.app.command.explain.Puzzles.SEVERAL;
import static org.whydoku.app.command.explain.Puzzles.json;
import static org.whydoku.app.command.explain.Puzzles.techniques;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.api.grid.Position;
import org.whydoku.app.testing.Result;
import org.whydoku.app.testing.Whydoku;
import org.whydoku.engine.Engine;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.engine.paper.PaperSolver;
import org.whydoku.engine.solve.Verifier;
import org.whydoku.engine.trace.Replay;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;
import org.whydoku.search.Cancellation;

class NoMarksIT {
    private static final String HARD_NAKED_SINGLE =
            ".9..468......3.......5.1.....61....89.3..7..6.7....4..5..8..9.......5...61.4..53.";

    private static Whydoku whydoku;
    private static Engine engine;

    @BeforeAll
    static void start(@TempDir Path folder) {
        whydoku = new Whydoku(folder);
        engine = whydoku.engine();
    }

    @Test
    void crossHatchingComesBeforeANakedSingleAndNamesTheBlockers() {
        JsonValue hint = json(whydoku.run("hint", HARD_NAKED_SINGLE, "--no-marks", "--format", "json"));

        assertThat(techniques(json(whydoku.run("hint", HARD_NAKED_SINGLE, "--format", "json"))))
                .containsExactly("naked-single");
        assertThat(techniques(hint)).containsExactly("hidden-single");
        assertThat(hint.get("steps").items().get(0).get("explanation").text())
                .matches("r.c. is (.): it is the only place for \\1 in box ., because the \\1 in r.c. blocks r.*");
    }

    @Test
    void aNakedSingleCountsOffTheDigitsHouseByHouse() {
        assertThat(whydoku.run("hint", HARD_NAKED_SINGLE, "--no-marks", "--only", "naked-single", "--lang", "de")
                        .out())
                .contains("Keine andere Ziffer passt dorthin", "stehen schon in");
    }

    @ParameterizedTest
    @ValueSource(strings = {MEDIUM, HARD})
    void everyHintEndsInADigitAndHasNoStepToSpare(String givens) {
        PaperSolver solver = new PaperSolver(engine.solver());
        Verifier verifier = new Verifier(new Cancellation());
        int withReasoning = 0;
        for (Position position = Position.parse(givens); position.valuesText().contains("."); ) {
            Trace hint = solver.hint(position);
            List<Step> steps = hint.steps();
            assertThat(verifier.firstFault(hint, "")).isEmpty();
            assertThat(steps)
                    .filteredOn(step -> step.placements().notEmpty())
                    .containsExactly(steps.get(steps.size() - 1));
            if (steps.size() > 1) {
                withReasoning++;
                assertThat(verifier.firstFault(hint.withSteps(steps.subList(1, steps.size())), ""))
                        .isPresent();
            }
            position = new Replay(position, steps).end();
        }
        assertThat(withReasoning).isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"solved " + HARD, "solved several", "contradiction impossible"})
    void theWholeSolveIsVerifiedAndExportsAsItWasTold(String row) {
        String[] parts = row.split(" ", 2);
        String givens = Map.of("several", SEVERAL, "impossible", IMPOSSIBLE).getOrDefault(parts[1], parts[1]);
        Result trace = whydoku.run("explain", givens, "--no-marks", "--format", "json");

        assertThat(json(trace).get("status").text()).isEqualTo(parts[0]);
        whydoku.feed(trace.out(), "verify", "-").exits(0);
        assertThat(whydoku.feed(trace.out(), "export", "-").out())
                .contains(" blocks ")
                .doesNotContain("only candidate left");
    }

    @Test
    void aTraceThatWasMadeWithMarksCanBeExportedWithout() {
        String trace = whydoku.run("explain", MEDIUM, "--format", "json").out();

        assertThat(whydoku.feed(trace, "export", "-", "--no-marks").exits(0).out())
                .contains(" blocks ");
    }
}
