package org.whydoku.app.command.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.app.command.explain.Puzzles.HARD;
import static org.whydoku.app.command.explain.Puzzles.IMPOSSIBLE;
import static org.whydoku.app.command.explain.Puzzles.MEDIUM;
import static org.whydoku.app.command.explain.Puzzles.SEVERAL;
import static org.whydoku.app.command.explain.Puzzles.SINGLES;
import static org.whydoku.app.command.explain.Puzzles.json;
import static org.whydoku.app.command.explain.Puzzles.techniques;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.strategy.Level;
import org.whydoku.app.testing.Result;
import org.whydoku.app.testing.Shell;
import org.whydoku.app.testing.Whydoku;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.engine.solve.Solver;
import org.whydoku.engine.trace.ProofSize;
import org.whydoku.engine.trace.Trace;
import org.whydoku.testkit.SamplePositions;

class ExplainIT {
    /** It takes many steps, none of which is slow to find. */
    private static final String LONG =
            "3.1......45.6.......9.5.1....74..68......6.......7.54..96..1.588.4..3..1.1.......";

    @TempDir
    Path folder;

    private Whydoku whydoku;

    @BeforeEach
    void start() {
        whydoku = new Whydoku(folder);
    }

    @Test
    void textNamesCellsHousesAndDigits() {
        assertThat(whydoku.run("explain", MEDIUM).exits(0).out())
                .contains(
                        " 1. r2c4 is 7: it is the only place left for 7 in box 2.",
                        "28. Claiming (medium)",
                        "| 2 6 4 | 5 8 9 | 7 3 1 |",
                        "Solved by logic alone.",
                        "Rating: score 488 (medium).");
        assertThat(whydoku.run("explain", MEDIUM, "--lang", "de").out()).contains("r2c4 ist 7", "(mittel)");
    }

    @Test
    void whereLogicEndsItGuessesAndBacktracksOpenly() {
        JsonValue trace = verified(HARD, "--only", SINGLES);

        assertThat(techniques(trace)).containsSubsequence("guess", "contradiction", "backtrack");
        assertThat(trace.get("outcome").text()).isEqualTo("Solved, with guessing.");
        assertThat(trace.get("solution").text())
                .isEqualTo(verified(HARD).get("solution").text());
        assertThat(trace.get("ratings").members()).isEmpty();
    }

    @Test
    void noGuessStopsAndShowsTheStuckPosition() {
        JsonValue trace = verified(MEDIUM, "--profile", "singles", "--no-guess");

        assertThat(trace.get("status").text()).isEqualTo("stuck");
        assertThat(whydoku.run("explain", MEDIUM, "--profile", "singles", "--no-guess")
                        .out())
                .contains("Stuck:", " 124589 ");
    }

    @Test
    void improperPuzzlesAreReportedAsSuch() {
        JsonValue none = verified(IMPOSSIBLE);
        JsonValue several = verified(SEVERAL);

        assertThat(none.get("status").text()).isEqualTo("contradiction");
        assertThat(none.get("outcome").text()).startsWith("The puzzle has no solution.");
        assertThat(several.get("outcome").text()).contains("solutions, so logic cannot finish it");
        assertThat(several.get("steps").items()).noneMatch(step -> step.has("assumesUniqueness"));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 5, 6, 9, 12, 16, 25})
    void anEmptyGridAndAContradictoryOneEndAtEverySize(int size) {
        String empty = ".".repeat(size * size);
        // The first row needs its 1 in the last cell, whose column has one.
        String contradictory = "23456789ABCDEFGHIJKLMNOP".substring(0, size - 1) + ".".repeat(size * size - size) + "1";

        assertThat(verified("{\"givens\":\"" + empty + "\"}").get("status").text())
                .isEqualTo("solved");
        assertThat(verified("{\"givens\":\"" + contradictory + "\"}")
                        .get("status")
                        .text())
                .isEqualTo("contradiction");
    }

    @Test
    void aShortPathHasFewerStepsAndNoLargerOne() {
        Solver solver = whydoku.engine().solver();
        SamplePositions samples = new SamplePositions(2);
        for (int count = 0; count < 6; count++) {
            Trace usual = solver.explain(samples.hardPuzzle(Geometry.classic()), false);
            Trace shortened = solver.shorten(usual);
            assertThat(ProofSize.largest(shortened.steps()).isWithin(ProofSize.largest(usual.steps())))
                    .isTrue();
        }
        JsonValue shortened = verified(HARD, "--short");

        assertThat(beyondSingles(shortened)).isLessThan(beyondSingles(verified(HARD)));
        assertThat(shortened.get("status").text()).isEqualTo("solved");
    }

    @Test
    void aShortPathWithoutMarksHasTheSameStepsBeyondSingles() {
        JsonValue onPaper = verified(MEDIUM, "--short", "--no-marks");

        assertThat(beyondSingles(onPaper)).isEqualTo(beyondSingles(verified(MEDIUM, "--short")));
        assertThat(onPaper.get("steps").items().get(0).get("explanation").text())
                .contains("blocks");
    }

    @Test
    void aLongSolveEndsWithAReminderOfShort() {
        assertThat(whydoku.run("explain", LONG).exits(0).err()).contains("--short");
        assertThat(whydoku.run("explain", LONG, "--format", "json").err()).isEmpty();
        assertThat(whydoku.run("explain", MEDIUM).err()).isEmpty();
    }

    @Test
    void aShortPathMayUseAChainThatIsNoLargerThanTheEasierSteps() {
        // Leren, of the players' forum, ends it with one XY-Chain.
        String puzzle = "..8.17.9.7924853611...92.8.315726948..9841...48.53912.9612538748..964.1....1786.9";
        Solver solver = whydoku.engine().solver();
        assertThat(solver.shorten(solver.explain(Position.parse(puzzle), false)).steps())
                .filteredOn(step -> step.source().level().compareTo(Level.MEDIUM) > 0)
                .hasSize(1);
    }

    @Test
    void theTraceRecordsTheUsersOwnProfileAndThePlugins() throws IOException {
        Files.writeString(
                folder.resolve("settings.json"),
                "{\"version\": 1, \"defaultProfile\": \"mine\", \"profiles\": {\"mine\": [\"hidden-single\", \"gone\"]}}");

        Result result = whydoku.run("explain", MEDIUM, "--no-guess", "--format", "json");

        assertThat(json(result).get("profile").text()).isEqualTo("mine");
        assertThat(json(result).get("plugins").get("basics").text()).isEqualTo(System.getProperty("whydoku.version"));
        assertThat(techniques(json(result))).containsOnly("hidden-single");
        assertThat(result.err()).contains("'gone', which is not loaded");
    }

    @Test
    void wrongNamesAreWrongUsage() {
        assertThat(whydoku.run("explain", MEDIUM, "--only", "y-wing").exits(2).err())
                .contains("no technique 'y-wing'");
        assertThat(whydoku.run("explain", MEDIUM, "--without", "y").exits(2).err())
                .contains("no technique 'y'");
        assertThat(whydoku.run("explain", MEDIUM, "--profile", "p").exits(2).err())
                .contains("no-uniqueness");
        assertThat(whydoku.run("explain", MEDIUM, "--format", "doc").exits(2).err())
                .contains("markdown");
    }

    @Test
    void aMisspeltOptionOfAFormatIsNotPassedOver() {
        assertThat(whydoku.run("explain", MEDIUM, "--write-option", "grid=all", "--write-option", "walks=false")
                        .exits(0)
                        .err())
                .isEqualTo("whydoku: warning: the option 'grid' had no effect on the format text\n");
        assertThat(whydoku.run("convert", MEDIUM, "--write-option", "blanks=0")
                        .exits(0)
                        .err())
                .contains("the option 'blanks' had no effect on the format line");
        assertThat(whydoku.run("convert", MEDIUM, "--write-option", "blank=0")
                        .exits(0)
                        .err())
                .isEmpty();
    }

    @Test
    void aListGoesOnPastABadLineWithTheSameBytesOnAnyThreads() {
        String list = String.join("\n", HARD, MEDIUM.substring(1), MEDIUM, SEVERAL, HARD);

        Result one = whydoku.feed(list, "explain", "-", "--format", "json", "--threads", "1");

        assertThat(one.exits(1).lines()).hasSize(5).element(1).asString().endsWith("\"line\":2}");
        assertThat(one.lines().get(4)).isEqualTo(one.lines().get(0));
        assertThat(whydoku.feed(list, "explain", "-", "--format", "json", "--threads", "3"))
                .isEqualTo(one);
    }

    @Test
    void theEndingOfTheOutputFileChoosesTheFormat() {
        Path file = folder.resolve("Lesson.MD");

        whydoku.run("explain", MEDIUM, "-o", file.toString(), "--title", "Claiming")
                .exits(0);

        assertThat(file).content().startsWith("# Claiming\n");
    }

    @Test
    void eachDeductionIsAStructuredLogEvent() throws Exception {
        Result result = new Shell(folder).run("whydoku explain " + MEDIUM + " -v --log steps.log");

        List<JsonValue> events = Files.readAllLines(folder.resolve("steps.log")).stream()
                .map(JsonValue::parse)
                .filter(event -> event.get("logger").text().equals("org.whydoku.deduction"))
                .toList();
        assertThat(events).hasSize(58);
        assertThat(events.get(0).get("message").get("conclusion").text()).isEqualTo("r2c4=7");
        assertThat(result.exits(0).err()).contains("technique=\"claiming\"");
    }

    private JsonValue verified(String puzzle, String... options) {
        Result result = whydoku.run(Stream.concat(Stream.of("explain", puzzle, "--format", "json"), Stream.of(options))
                        .toArray(String[]::new))
                .exits(0);
        whydoku.feed(result.out(), "verify", "-").exits(0);
        return json(result);
    }

    private static long beyondSingles(JsonValue trace) {
        return techniques(trace).stream().filter(id -> !SINGLES.contains(id)).count();
    }
}
