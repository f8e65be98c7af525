package org.whydoku.app.command.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.app.command.explain.Puzzles.HARD;
import static org.whydoku.app.command.explain.Puzzles.MEDIUM;
import static org.whydoku.app.command.explain.Puzzles.SEVERAL;
import static org.whydoku.app.command.explain.Puzzles.SINGLES;
import static org.whydoku.app.command.explain.Puzzles.json;
import static org.whydoku.app.command.explain.Puzzles.techniques;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.api.grid.Position;
import org.whydoku.api.strategy.Level;
import org.whydoku.app.testing.Result;
import org.whydoku.app.testing.Whydoku;
import org.whydoku.engine.Engine;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.engine.solve.Solver;
import org.whydoku.engine.trace.Hint;
import org.whydoku.engine.trace.Replay;
import org.whydoku.engine.trace.Status;
import org.whydoku.engine.trace.Trace;
import org.whydoku.search.Cancellation;

class HintAndWhyIT {
    private Whydoku whydoku;

    @BeforeEach
    void start(@TempDir Path folder) {
        whydoku = new Whydoku(folder);
    }

    @Test
    void aHintIsTheStepThatExplainTakesNext() {
        assertThat(whydoku.run("hint", MEDIUM).exits(0).out())
                .contains("1. Hidden Single", "r2c4 is 7: it is the only place left for 7 in box 2.")
                .doesNotContain("\n2. ");
    }

    @Test
    void allStepsComeEasiestFirstWithWhatTheyUnlock() {
        List<JsonValue> steps = json(whydoku.run("hint", MEDIUM, "--all", "--profile", "basics", "--format", "json"))
                .get("steps")
                .items();

        assertThat(steps.stream()
                        .map(step -> Level.byId(step.get("level").text()).orElseThrow()))
                .isSorted()
                .contains(Level.EASY, Level.MEDIUM);
        assertThat(steps).anyMatch(step -> step.get("unlocks").number() > 0);
        assertThat(whydoku.run("hint", MEDIUM, "--all", "--only", "hidden-single")
                        .out())
                .contains("1. Hidden Single: r2c4=7 (");
    }

    @Test
    void allStepsSayWhetherBasicsFinishAfterThem() {
        Engine engine = whydoku.engine();
        Solver basics = engine.solver(engine.techniques().profile("basics"), new Cancellation());
        Trace whole = engine.solver().explain(Position.parse(HARD), false);
        Replay replay = new Replay(whole.start(), whole.steps());
        int last = IntStream.range(0, whole.steps().size())
                .filter(index -> whole.steps().get(index).source().level().compareTo(Level.MEDIUM) > 0)
                .max()
                .orElseThrow();
        List<Hint> hints = engine.solver().allSteps(replay.before(last)).hints();

        assertThat(hints).extracting(Hint::finishesWithBasics).contains(true, false);
        assertThat(hints).allSatisfy(hint -> {
            Position after = new Replay(replay.before(last), List.of(hint.step())).end();
            assertThat(hint.finishesWithBasics())
                    .isEqualTo(basics.explain(after, false).status() == Status.SOLVED);
        });
    }

    @Test
    void aHintSaysWhenThereIsNoStepOrAMistake() {
        assertThat(whydoku.run("hint", MEDIUM, "--only", "jellyfish").exits(0).out())
                .contains("Stuck:");
        assertThat(whydoku.run("hint", "1234341221434321").exits(0).out()).contains("already complete");
        String mistaken = "{\"givens\":\"" + MEDIUM + "\",\"values\":\"6" + MEDIUM.substring(1) + "\"}";
        Result warned = whydoku.run("hint", mistaken);
        assertThat(warned.err()).endsWith("holds a mistake: r1c1 is not 6\n");
        assertThat(warned.out()).contains("not from this position").doesNotContain("1. ");
    }

    @Test
    void whyKeepsOnlyWhatTheFactRestsOn() {
        Result result = whydoku.run("why", MEDIUM, "r1c1=2", "--format", "json").exits(0);

        assertThat(techniques(json(result))).hasSizeBetween(2, 6).last().isEqualTo("naked-single");
        assertThat(json(result).get("status").text()).isEqualTo("partial");
        whydoku.feed(result.out(), "verify", "-").exits(0);
    }

    @Test
    void whyAnswersThePlainCases() {
        assertThat(whydoku.run("why", MEDIUM, "r1c1<>5").exits(0).out())
                .contains("True: r1c1 cannot be 5. r1c4 holds 5, and both are in row 1.");
        assertThat(whydoku.run("why", MEDIUM, "r1c4").exits(0).out()).contains("r1c4 is 5. It is given.");
    }

    @Test
    void aFalseFactIsRefutedWithStatusOne() {
        Result result = whydoku.run("why", MEDIUM, "r2c4<>7").exits(1);

        assertThat(result.out()).contains("False: in fact r2c4 is 7.", "only place left for 7 in box 2");
        assertThat(result.err()).contains("r2c4<>7 is false");
    }

    @Test
    void whatDiffersBetweenSolutionsIsNotDecided() {
        assertThat(whydoku.run("why", SEVERAL, "r1c4=5").exits(1).out()).contains("No step decides whether r1c4 is 5");
    }

    @Test
    void everySliceVerifiesAloneAlsoThroughGuesses() {
        StringBuilder slices = new StringBuilder();
        for (int cell = 0; cell < 81; cell += 10) {
            String name = "r" + (cell / 9 + 1) + "c" + (cell % 9 + 1);
            slices.append(
                    whydoku.run("why", HARD, name, "--format", "json").exits(0).out());
            slices.append(whydoku.run("why", HARD, name, "--format", "json", "--only", SINGLES)
                    .exits(0)
                    .out());
        }

        assertThat(whydoku.feed(slices.toString(), "verify", "-").exits(0).out())
                .startsWith("valid: 18 traces");
    }

    @Test
    void aMalformedFactIsWrongUsage() {
        assertThat(whydoku.run("why", MEDIUM, "5,3").exits(2).err()).contains("is not a fact such as");
    }

    @Test
    void techniquesAreListedWithTheirPluginsAndDescribed() {
        assertThat(whydoku.run("techniques").exits(0).out()).containsPattern("x-wing +hard +30 +140 +fish +X-Wing");
        assertThat(whydoku.run("techniques", "--profile", "singles", "--format", "json")
                        .lines())
                .allMatch(line -> line.contains("\"level\":\"easy\""))
                .filteredOn(line -> line.contains("\"plugin\":\"basics\""))
                .hasSize(3);
        assertThat(whydoku.run("techniques", "naked-single").out()).contains("every digit but one");
    }
}
