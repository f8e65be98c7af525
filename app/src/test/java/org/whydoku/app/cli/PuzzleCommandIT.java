package org.whydoku.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.app.testing.Whydoku.EASY;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.app.testing.Result;
import org.whydoku.app.testing.Whydoku;

/** What every command that reads puzzles has in common, seen through {@code count}. */
class PuzzleCommandIT {
    private static final String EMPTY = ".".repeat(81);
    private static final String CLASH = "11" + ".".repeat(79);

    @TempDir
    Path folder;

    private Whydoku whydoku;

    @BeforeEach
    void start() {
        whydoku = new Whydoku(folder.resolve("home"));
    }

    @Test
    void readsAFileStandardInputOrTheArgument() throws IOException {
        Path file = Files.writeString(folder.resolve("one.txt"), EASY);

        assertThat(List.of(
                        whydoku.run("count", file.toString()),
                        whydoku.feed(EASY, "count", "-"),
                        whydoku.run("count", EASY),
                        whydoku.run("--threads", "1", "count", "--", EASY)))
                .containsOnly(new Result(0, "1\n", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-1--------------", "--1-------------", "---------------1"})
    void aPuzzleMayBeginWithHyphens(String puzzle) {
        assertThat(whydoku.run("count", puzzle, "--limit", "2").exits(0).out()).isEqualTo("2+\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "4"})
    void goesOnPastABadLineAndKeepsTheOrder(String threads) {
        String three = EASY + "\n" + CLASH + "\n" + EMPTY + "\n";
        Result result = whydoku.feed(three.repeat(200), "count", "-", "--limit", "5", "--threads", threads);

        assertThat(result.exits(1).out()).isEqualTo("1\nerror\n5+\n".repeat(200));
        assertThat(result.err())
                .hasLineCount(101)
                .startsWith("whydoku: line 2: ")
                .contains("100 more");
    }

    @Test
    void aPuzzleOutOfTimeGetsAnErrorInItsPlace() {
        String limit = Long.toString(Long.MAX_VALUE / 2);
        Result result =
                whydoku.feed(EMPTY + "\n" + EASY, "count", "-", "--limit", limit, "--timeout", "1", "--format", "json");

        assertThat(result.exits(1).lines()).hasSize(2);
        assertThat(result.lines().get(0)).isEqualTo("{\"error\":\"the time limit of 1.0 s was reached\",\"line\":1}");
        assertThat(result.lines().get(1)).doesNotContain("error");
    }

    @Test
    void writesAFileWholeOrLeavesItAsItWas() throws IOException {
        Path file = Files.writeString(folder.resolve("counts.txt"), "earlier");

        whydoku.run("convert", CLASH, "--to", "line", "-o", file.toString()).exits(1);
        assertThat(file).hasContent("earlier");

        assertThat(whydoku.run("count", EASY, "-o", file.toString()).exits(0).out())
                .isEmpty();
        assertThat(file).hasContent("1");
        assertThat(folder).isDirectoryNotContaining("glob:**.partial");
    }

    @Test
    void neverLosesTheBadLinesOfAFileThatItWritesOver() throws IOException {
        String content = EASY + "\n" + CLASH + "\n";
        Path file = Files.writeString(folder.resolve("list.txt"), content);

        Result result = whydoku.run("convert", file.toString(), "--to", "line", "-o", file.toString());

        assertThat(result.exits(1).err()).contains("list.txt.partial");
        assertThat(Files.readString(file, UTF_8)).isEqualTo(content);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2 | coutn                     | there is no command 'coutn'",
                "2 | plugins                   | a command is missing",
                "2 | plugins nothing           | there is no command 'plugins nothing'",
                "2 | count                     | INPUT",
                "2 | count - --limt 2          | there is no option --limt; did you mean --limit?",
                "2 | count - extra             | extra",
                "2 | count - --threads 0       | --threads must be",
                "2 | count - --lang fr         | --lang must be en or de",
                "2 | count - --timeout soon    | 'soon' is not a number of seconds",
                "2 | count - --from nothing    | no format 'nothing'",
                "2 | count - --rules killer    | killer",
                "1 | count missing.txt         | cannot read missing.txt: there is no such file",
                "1 | count .                   | cannot read .",
                "1 | count - -o no/such/folder | cannot write no/such/folder: no such file or folder",
                "1 | count - -o .              | it is a folder"
            })
    void saysWhatIsWrong(int status, String line, String message) {
        Result result = whydoku.feed(EASY, line.split(" ", -1));

        assertThat(result.exits(status).err()).startsWith("whydoku: ").contains(message);
        assertThat(result.out()).isEmpty();
    }

    @Test
    void everyCommandHasHelpAndTheCommonOptions() {
        List<String> listed = whydoku.run("--help").exits(0).lines().stream()
                .filter(line -> line.startsWith("  "))
                .map(line -> line.substring(0, 18).strip())
                .toList();

        assertThat(listed).contains("count", "plugins list");
        for (String command : listed) {
            assertThat(whydoku.run((command + " --help").split(" ", -1))
                            .exits(0)
                            .out())
                    .contains("Usage: whydoku " + command, "--threads", "--lang", "--verbose", "--log");
        }
    }
}
