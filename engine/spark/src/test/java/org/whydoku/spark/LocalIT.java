package org.whydoku.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.engine.json.JsonValue;

/** Runs the jar with a real spark-submit on one machine, and compares it with the command line. */
class LocalIT {
    private static final String MASTER = "local[2]";

    @TempDir
    Path folder;

    private Sandbox sandbox;
    private List<String> puzzles;

    @BeforeEach
    void writeAList() throws Exception {
        sandbox = new Sandbox(folder);
        puzzles = sandbox.whydoku("generate --count 12 --seed 1")
                .exits(0)
                .out()
                .lines()
                .toList();
        String twin = new StringBuilder(puzzles.get(0)).reverse().toString();
        Files.writeString(
                folder.resolve("list.txt"),
                String.join(" remark\n", puzzles) + "\n" + "1".repeat(2) + ".".repeat(79) + "\n" + twin + "\n");
    }

    @AfterEach
    void stop() {
        sandbox.close();
    }

    @Test
    void selectsAndSortsAsTheCommandLineDoesHoweverTheFileIsCutUp() throws Exception {
        String multiplying =
                "{\"size\":4,\"grid\":[" + "[{},{},{},{}],".repeat(4) + "],\"ruleset\":\"Cages multiply.\","
                        + "\"killercage\":[{\"cells\":[\"R1C1\",\"R1C2\"],\"value\":\"6\"}]}\n";
        Files.writeString(folder.resolve("list.txt"), multiplying, StandardOpenOption.APPEND);
        String command = "select list.txt --clues 17-29 --unique --sort score --reverse";

        String told = sandbox.submit(MASTER, "--conf spark.sql.files.maxPartitionBytes=300 JAR " + command + " -o out")
                .exits(0)
                .err();

        assertThat(sandbox.output("out"))
                .isNotEmpty()
                .isEqualTo(sandbox.whydoku(command).exits(1).out());
        assertThat(told)
                .contains("whydoku: 1 row has an error; the first is line 13: 1 is given twice")
                .containsPattern("whydoku: 1 row has a warning; the first is line 15: .*a rule is probably missing");
    }

    @Test
    void explainsATableAndKeepsItsColumnsThroughParquet() throws Exception {
        List<String> two = puzzles.subList(0, 2);
        Files.writeString(folder.resolve("two.txt"), String.join("\n", two));
        Files.writeString(folder.resolve("two.csv"), "line,grid\n\"a,\nb\"," + two.get(0) + "\nc," + two.get(1) + "\n");

        sandbox.submit(MASTER, "JAR count two.csv --column grid --format parquet -o counted.parquet")
                .exits(0);
        sandbox.submit(MASTER, "JAR explain counted.parquet --column grid --format json -o out")
                .exits(0);

        List<JsonValue> rows =
                sandbox.output("out").lines().map(JsonValue::parse).toList();
        assertThat(rows).extracting(row -> row.get("input_result").text()).containsExactly("1", "1");
        assertThat(rows).extracting(row -> row.get("input_input_line").text()).containsExactly("a,\nb", "c");
        assertThat(rows)
                .extracting(row -> row.get("result").text())
                .isEqualTo(sandbox.whydoku("explain two.txt --format json")
                        .exits(0)
                        .out()
                        .lines()
                        .toList());
    }

    @Test
    void aSeedGivesTheSamePuzzlesThoughSomeRepeat() throws Exception {
        String command = "generate --size 4 --clues 16 --count 40 --seed 5";

        sandbox.submit(MASTER, "JAR " + command + " --per-task 20 -o out").exits(0);

        assertThat(sandbox.output("out"))
                .isEqualTo(sandbox.whydoku(command).exits(0).out());
    }

    @Test
    void anInterruptedRunGoesOnAndATimeOutIsARow() throws Exception {
        Files.writeString(folder.resolve("slow.txt"), (".".repeat(81) + "\n").repeat(2));
        String command = "JAR count slow.txt --timeout 3 --per-task 1 --format csv -o out --limit " + Long.MAX_VALUE;
        Sandbox.Started first = sandbox.submit("local[1]", command);
        Sandbox.await(first, () -> !sandbox.parts("out.partial/parts").isEmpty());
        first.kill();
        // A part that was worked out again would lose this mark.
        Path done = folder.resolve("out.partial/parts/part-0");
        Files.writeString(done, Files.readString(done).replace("the time limit", "the first run's limit"));

        assertThat(sandbox.submit(MASTER, command).exits(0).err()).containsPattern("resuming: [12] of 2 parts");

        assertThat(sandbox.output("out").lines().filter(line -> !line.startsWith("line,")))
                .containsExactly(
                        "1," + ".".repeat(81) + ",,,the time limit of 3.0 s was reached,",
                        "2," + ".".repeat(81) + ",,,the first run's limit of 3.0 s was reached,");
        assertThat(folder.resolve("out.partial")).doesNotExist();
    }

    @Test
    void pySparkCallsTheFunctionsAndAKilledTaskStops() throws Exception {
        List<String> rated = lines("rate list.txt");
        List<String> counted = lines("count list.txt");
        List<String> forms = lines("convert list.txt --canonical --to sdm");
        Path script = Path.of("src/test/python/functions.py").toAbsolutePath();

        String printed = sandbox.submit("local[1]", "--jars JAR " + script + " list.txt")
                .exits(0)
                .out();

        assertThat(printed.lines())
                .containsSubsequence(IntStream.range(0, puzzles.size())
                        .mapToObj(index -> String.join(
                                " ",
                                "row",
                                rated.get(index),
                                counted.get(index),
                                forms.get(index).replace('0', '.')))
                        .toList())
                .containsSubsequence("row error error error", "cancelled", "then 3");
    }

    @Test
    void theJarBringsNothingThatSparkHas() throws IOException {
        try (ZipFile jar = new ZipFile(Sandbox.JAR.toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName))
                    .contains("org/whydoku/spark/plugins.zip")
                    .noneMatch(name -> name.matches("(com/fasterxml|org/(apache|slf4j|eclipse/jetty))/.+|log4j.*"));
        }
    }

    private List<String> lines(String command) throws Exception {
        return sandbox.whydoku(command).exits(1).out().lines().toList();
    }
}
