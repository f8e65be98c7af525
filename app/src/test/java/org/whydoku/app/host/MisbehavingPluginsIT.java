package org.whydoku.app.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.app.testing.Whydoku.EASY;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whydoku.app.testing.PluginJar;
import org.whydoku.app.testing.Result;
import org.whydoku.app.testing.Shell;
import org.whydoku.app.testing.Whydoku;

/** Plugins that load, and then lie, throw or never return. Those that never return get a process of their own. */
class MisbehavingPluginsIT {
    private static final String NAMED =
            "public String id() { return \"rogue\"; } public String description() { return \"\"; }";
    private static final String THROW = "throw new IllegalStateException(\"oops\");";
    private static final String SPIN = "while (true) {}";
    private static final String TWICE = EASY + "\n" + EASY + "\n";

    @TempDir
    Path folder;

    @ParameterizedTest(name = "{0}")
    @CsvSource(
            delimiter = '|',
            value = {
                "gave an invalid proof | for (int c = 0; c < 81; c++) findings.step().cellTruth(\"cell\", c)"
                        + ".eliminateAll(c, board.candidates(c)).report();",
                "oops                  | " + THROW,
                "overflowed the stack  | find(board, findings);",
                "OutOfMemoryError      | long[] all = new long[Integer.MAX_VALUE];",
                "threw                 | findings.step().place(4000, 77).report();",
                "threw sample          | throw new RuntimeException() { public String getMessage() { throw this; } };",
                "one whydoku: two      | throw new IllegalStateException(\"one\\nwhydoku: two\");",
                "Cancellation          | throw new java.util.concurrent.CancellationException();"
            })
    void theSolveGoesOnWithoutABadStrategy(String fault, String body) throws IOException {
        Whydoku whydoku = install(new PluginJar("rogue").strategy("rogue", "", body));

        Result result = whydoku.feed(TWICE, "explain", "-", "--format", "json");

        assertSolvedWithoutRogue(result, fault);
        whydoku.feed(result.out(), "verify", "-").exits(0);
    }

    @Test
    void aStrategyThatNeverReturnsIsAbandoned() throws Exception {
        install(new PluginJar("rogue").strategy("rogue", "", SPIN));

        assertSolvedWithoutRogue(impatiently("explain - --format json"), "thread is abandoned");
    }

    @Test
    void aStepThatIsReportedLateIsNeverApplied() throws IOException {
        String lie = "kept.complexity(0).place(0, 1).report();";
        Whydoku whydoku = install(new PluginJar("rogue")
                .strategy(
                        "rogue",
                        "StepBuilder kept;",
                        "if (kept == null) { kept = findings.step(); return; }"
                                + "Thread late = new Thread(() -> { try {" + lie + "} catch (RuntimeException e) {} });"
                                + "late.start(); try { late.join(); } catch (InterruptedException e) {}"));

        Result result = whydoku.run("rate", EASY, "--scale", "score");

        assertThat(result.exits(0).out()).contains("(easy)");
        assertThat(result.err()).hasLineCount(1).contains("plugin 'rogue'", "after its search had returned");
    }

    @Test
    void aTimeLimitDoesNotHideAStrategyThatNeverReturns() throws Exception {
        install(new PluginJar("rogue").strategy("rogue", "", SPIN));

        assertThat(impatiently("explain - --timeout 0.8 --threads 1").exits(1).err())
                .containsOnlyOnce("thread is abandoned");
    }

    @Test
    void aConstructorThatNeverReturnsFailsItsJar() throws Exception {
        install(new PluginJar("rogue").strategy("rogue", "public Extension0() {" + SPIN + "}", ""));

        assertThat(impatiently("count -").exits(0).err()).contains("rogue.jar is not loaded", "did not return");
    }

    @Test
    void aScaleThatNeverReturnsIsSwitchedOff() throws Exception {
        install(scale(SPIN));

        assertThat(impatiently("rate - --scale rogue --threads 1")
                        .exits(1)
                        .err()
                        .lines())
                .satisfiesExactly(
                        first -> assertThat(first).contains("scale 'rogue'", "did not return", EASY),
                        second -> assertThat(second).contains("is switched off"));
    }

    @Test
    void aScaleMayTakeLongWhileItChecksForCancellation() throws Exception {
        install(scale("long end = System.nanoTime() + 1_500_000_000L; while (System.nanoTime() < end)"
                + " services.checkCancelled(); return new Rating(1, \"slow\", Map.of(), Map.of());"));

        assertThat(impatiently("rate - --scale rogue --threads 2").exits(0).out())
                .contains("slow");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "oops | " + THROW,
                "returned null | return null;",
                "threw sample | throw new IllegalArgumentException() { public String getMessage() { throw this; } };"
            })
    void aScaleThatFailsIsNamed(String fault, String body) throws IOException {
        Result result = install(scale(body)).run("rate", EASY, "--scale", "rogue");

        assertThat(result.exits(1).err()).contains("the scale 'rogue' of plugin 'rogue'", fault, EASY);
    }

    @Test
    void aFormatThatFailsAtDetectionIsPassedOver() throws IOException {
        Whydoku whydoku = install(rogue(
                "PuzzleFormat",
                "public boolean reads() { return true; } public boolean recognizes(Input input) {" + THROW + "}"));

        Result result = whydoku.feed(TWICE, "count", "-");

        assertThat(result.exits(0).out()).isEqualTo("1\n1\n");
        assertThat(result.err()).hasLineCount(1).contains("the format 'rogue' of plugin 'rogue'", "switched off");
    }

    @Test
    void aParserThatForgetsToMoveOnIsAbandoned() throws Exception {
        install(rogue(
                "PuzzleFormat",
                "public boolean reads() { return true; } public boolean recognizes(Input input) { return true; }"
                        + "public Parser parser(Input input) { return () -> {"
                        + "  while (input.peek(0) != null) {} return false; }; }"));

        Result result = impatiently("count -");

        assertThat(result.exits(1).out()).isEqualTo("error\n1\n");
        assertThat(result.err())
                .hasLineCount(1)
                .contains("line 1: the format 'rogue' of plugin 'rogue' did not return");
    }

    @Test
    void aParserThatAsksToBeCalledForEverIsStopped() throws IOException {
        Whydoku whydoku = install(rogue(
                "PuzzleFormat",
                "public boolean reads() { return true; } public boolean recognizes(Input input) { return true; }"
                        + "public Parser parser(Input input) { return () -> true; }"));

        assertThat(whydoku.run("count", EASY).exits(1).err()).contains("'rogue' does not get past this line");
    }

    @Test
    void aPrinterThatFailsIsNamed() throws IOException {
        Whydoku whydoku = install(rogue(
                "PuzzleFormat",
                "public boolean writes() { return true; }"
                        + "public Printer printer(Output output) { return puzzle -> {" + THROW + "}; }"));

        assertThat(whydoku.run("convert", EASY, "--to", "rogue").exits(1).err())
                .contains("the format 'rogue' of plugin 'rogue'", "oops");
    }

    @Test
    void anExporterThatFailsIsNamedAndWritesNoFile() throws IOException {
        Whydoku whydoku = install(rogue(
                "TraceExporter",
                "public String fileExtension() { return \"txt\"; } public String mediaType() { return \"text/plain\"; }"
                        + "public void export(List<Report> reports, Map<String, String> options, OutputStream out)"
                        + " throws IOException { out.write(1); out.close();" + THROW + "}"));
        Path file = folder.resolve("trace.txt");

        assertThat(whydoku.run("explain", EASY, "--format", "rogue", "-o", file.toString())
                        .exits(1)
                        .err())
                .contains("the exporter 'rogue' of plugin 'rogue'", "oops");
        assertThat(file).doesNotExist();
    }

    @Test
    void aGeneratorThatFailsIsNamed() throws IOException {
        Whydoku whydoku = install(rogue(
                "Generator",
                "public Optional<Position> attempt(Request request, java.util.random.RandomGenerator random,"
                        + " Services services) {" + THROW + "}"));

        assertThat(whydoku.run("generate", "--generator", "rogue").exits(1).err())
                .contains("the generator 'rogue' of plugin 'rogue'", "oops");
    }

    private static void assertSolvedWithoutRogue(Result result, String fault) {
        assertThat(result.exits(0).lines())
                .hasSize(2)
                .allSatisfy(trace -> assertThat(trace).contains("\"solved\"").doesNotContain("\"technique\":\"rogue"));
        assertThat(result.err()).hasLineCount(1).contains("plugin 'rogue'", fault, "switched off", EASY);
    }

    private static PluginJar rogue(String point, String members) {
        return new PluginJar("rogue").extension(point, NAMED + members);
    }

    private static PluginJar scale(String body) {
        return rogue(
                "RatingScale",
                "public Rating rate(Position position, Map<String, String> options, Services services) {" + body + "}");
    }

    private Whydoku install(PluginJar jar) throws IOException {
        Whydoku whydoku = new Whydoku(folder.resolve("home"));
        jar.writeTo(whydoku.home().plugins());
        return whydoku;
    }

    private Result impatiently(String arguments) throws Exception {
        return new Shell(folder)
                .with("WHYDOKU_OPTS", "-Dwhydoku.patience=1")
                .run("printf '" + TWICE + "' | whydoku " + arguments);
    }
}
