package org.whydoku.app.command.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.app.command.explain.Puzzles.HARD;
import static org.whydoku.app.command.explain.Puzzles.IMPOSSIBLE;
import static org.whydoku.app.command.explain.Puzzles.MEDIUM;
import static org.whydoku.app.command.explain.Puzzles.SEVERAL;
import static org.whydoku.app.command.explain.Puzzles.SINGLES;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.app.testing.Result;
import org.whydoku.app.testing.Shell;
import org.whydoku.app.testing.Whydoku;

class SavedTraceIT {
    private static final ObjectMapper JSON = new ObjectMapper();
    /** Saved by release 1.0.0. Every later one must open it, so it never changes. */
    private static final Path RELEASED = Path.of("src/test/resources/org/whydoku/app/command/explain/trace-1.json");

    @TempDir
    Path folder;

    private Whydoku whydoku;

    @BeforeEach
    void start() {
        whydoku = new Whydoku(folder);
    }

    @Test
    void tracesOfEveryKindFitThePublishedSchema() throws IOException {
        JsonNode published = JSON.readTree(Path.of("../docs/trace.schema.json").toFile());
        // Closed, so that a member that is written but not published fails.
        close(published);
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(published);

        for (String trace : List.of(
                Files.readString(RELEASED),
                explain(HARD),
                explain(IMPOSSIBLE),
                explain(SEVERAL),
                explain("{\"givens\":\"" + ".".repeat(144) + "\",\"rules\":[\"diagonal\"]}"),
                whydoku.run("explain", HARD, "--only", SINGLES, "--format", "json")
                        .out(),
                whydoku.run("why", HARD, "r1c1<>1", "--format", "json").out())) {
            assertThat(schema.validate(JSON.readTree(trace))).isEmpty();
        }
        assertThat(schema.validate(JSON.readTree(explain(MEDIUM).replace("\"cover\"", "\"trust\""))))
                .isNotEmpty();
    }

    @Test
    void aTraceOfTheFirstReleaseOpensWhole() throws IOException {
        JsonNode saved = JSON.readTree(RELEASED.toFile());

        JsonNode again = JSON.readTree(whydoku.run("export", RELEASED.toString(), "--format", "json")
                .exits(0)
                .out());

        for (String member : List.of("title", "note", "start", "solution", "ratings", "plugins")) {
            assertThat(again.get(member)).isNotNull().isEqualTo(saved.get(member));
        }
        for (String member : List.of("note", "technique", "placements", "eliminations", "proof", "roles")) {
            assertThat(again.get("steps").findValues(member))
                    .isNotEmpty()
                    .isEqualTo(saved.get("steps").findValues(member));
        }
    }

    @Test
    void aTraceKeepsItsWordsWithNoneOfItsPlugins() throws IOException {
        String trace = explain(HARD);
        String withPlugins =
                whydoku.feed(trace, "export", "-", "--format", "markdown").out();
        for (String plugin : (Iterable<String>) JSON.readTree(trace).get("plugins")::fieldNames) {
            whydoku.run("plugins", "disable", plugin).exits(0);
        }

        assertThat(whydoku.feed(trace, "export", "-", "--format", "markdown")
                        .exits(0)
                        .out()
                        .replaceAll("In the words of the saved trace: “(.*?)”", "$1"))
                .isEqualTo(withPlugins);
        assertThat(whydoku.feed(trace, "export", "-", "--format", "json").out()).isEqualTo(trace);
    }

    @Test
    void notesAreAddedInPlaceAndKept() throws IOException {
        String file =
                Files.writeString(folder.resolve("t.json"), explain(MEDIUM)).toString();

        whydoku.run("export", file, "-o", file, "--title", "Größe", "--step-note", "28=a=b")
                .exits(0);
        assertThat(whydoku.run("export", file, "-o", file, "--step-note", "99=c")
                        .exits(1)
                        .err())
                .contains("there is no step 99");

        assertThat(whydoku.run("export", file).out()).startsWith("Größe\n").contains("Note: a=b");
    }

    @Test
    void verifyNamesTheFirstBadStepAndExportRefusesIt() throws IOException {
        JsonNode trace = JSON.readTree(explain(MEDIUM));
        ((ArrayNode) trace.get("steps")).remove(27);
        String list = explain(MEDIUM) + trace;

        assertThat(whydoku.feed(list, "verify", "-").exits(1).err())
                .startsWith("whydoku: line 2: step 28 (hidden-single, r9c9=2) is invalid: ");
        assertThat(whydoku.feed(trace.toString(), "export", "-").exits(1).out()).isEmpty();
    }

    @Test
    void verifySaysWhatItTookWithoutProof() {
        String trace = explain(MEDIUM).replace("\"technique\":\"claiming\"", "\"technique\":\"move\"");

        assertThat(whydoku.feed(trace, "verify", "-").out())
                .isEqualTo("valid: 1 trace, 57 proofs; taken without proof: 1 move of the user's\n");
    }

    @Test
    void whatIsNoTraceIsRefusedWithItsCause() {
        String newer = explain(MEDIUM).replaceFirst("\"version\":1", "\"version\":3");

        assertThat(whydoku.feed(newer, "verify", "-").exits(1).err()).contains("a newer Whydoku");
        assertThat(whydoku.feed("", "verify", "-").exits(1).err()).contains("no trace");
        assertThat(whydoku.run("verify", "missing.json").exits(1).err()).contains("no such file");
    }

    @Test
    void aHugeValueIsRefusedInLittleMemory() throws Exception {
        Files.writeString(
                folder.resolve("huge.json"),
                "{\"givens\":\"" + MEDIUM + "\",\"ignored\":[" + "{},".repeat(5_000_000) + "{}]}\n");

        Result result = new Shell(folder)
                .with("WHYDOKU_OPTS", "-Xmx256m")
                .run("whydoku verify huge.json || whydoku count huge.json");

        assertThat(result.exits(1).err().lines())
                .hasSize(2)
                .allMatch(line -> line.startsWith("whydoku: line 1: the JSON has more than the limit of"));
    }

    @Test
    void aDamagedTraceIsShownOrRefusedClearly() throws IOException {
        Random random = new Random(3);
        JsonNode whole = JSON.readTree(RELEASED.toFile());
        StringBuilder damaged = new StringBuilder();
        for (int round = 0; round < 300; round++) {
            JsonNode copy = whole.deepCopy();
            List<ObjectNode> objects = new ArrayList<>();
            collect(copy, objects);
            ObjectNode victim = objects.get(round % 4 == 0 ? random.nextInt(2) : random.nextInt(objects.size()));
            List<String> names =
                    victim.properties().stream().map(member -> member.getKey()).toList();
            String[] junk = {
                "null", "-1", "1e99", "\"\"", "\"guess\"", "\"r0c0\"", "[]", "[\"9@r9c9\"]", "[\"r1c1\"]", "{}"
            };
            if (!names.isEmpty()) {
                victim.set(names.get(random.nextInt(names.size())), JSON.readTree(junk[random.nextInt(junk.length)]));
            }
            damaged.append(copy).append('\n');
        }

        Result result = whydoku.feed(damaged.toString(), "export", "-").exits(1);

        assertThat(result.err().lines().limit(100)).allMatch(line -> line.matches("whydoku: line [0-9]+: .+"));
        assertThat(result.err().lines().skip(100))
                .singleElement()
                .asString()
                .matches("whydoku: \\d+ more errors are not shown; the last is line \\d+: .+");
        assertThat(result.err()).doesNotContain("internal error", "Exception");
        assertThat(result.out()).contains("Solved by logic alone.");
    }

    private String explain(String puzzle) {
        return whydoku.run("explain", puzzle, "--format", "json").exits(0).out();
    }

    private static void close(JsonNode schema) {
        if (schema.has("properties") && schema.has("type")) {
            ((ObjectNode) schema).put("additionalProperties", false);
        }
        schema.forEach(SavedTraceIT::close);
    }

    private static void collect(JsonNode node, List<ObjectNode> objects) {
        if (node instanceof ObjectNode object) {
            objects.add(object);
        }
        node.forEach(child -> collect(child, objects));
    }
}
