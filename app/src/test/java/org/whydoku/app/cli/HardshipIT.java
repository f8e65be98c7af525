package org.whydoku.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.whydoku.app.testing.Whydoku.EASY;

import java.io.BufferedWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.app.testing.PluginJar;
import org.whydoku.app.testing.Result;
import org.whydoku.app.testing.Shell;
import org.whydoku.app.testing.Whydoku;

/** A real process, in surroundings that work against it. */
class HardshipIT {
    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void start() {
        shell = new Shell(folder).with("PUZZLE", EASY);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"yes $PUZZLE 2>/dev/null | whydoku explain - --threads 2", "whydoku generate --count 999999999"})
    void aClosedPipeEndsAnEndlessRunQuietly(String command) throws Exception {
        Result result = shell.run("(" + command + "; echo $? >&2) | head -n 1");

        assertThat(result.exits(0).lines()).hasSize(1);
        assertThat(result.err()).isEqualTo("0\n");
    }

    @Test
    void aFullDiskBehindStandardOutputIsAnError() throws Exception {
        assumeTrue(Files.exists(Path.of("/dev/full")));

        assertThat(shell.run("whydoku explain $PUZZLE >/dev/full").exits(1).err())
                .hasLineCount(1)
                .contains("cannot write to standard output");
    }

    @Test
    void aFileThatCannotGrowLeavesTheOldOne() throws Exception {
        Path file = Files.writeString(folder.resolve("out.txt"), "earlier");

        Result result = shell.with("WHYDOKU_CACHE", "")
                .run("ulimit -f 16; yes $PUZZLE 2>/dev/null | whydoku solve - -o out.txt");

        assertThat(result.exits(1).err()).contains("cannot write", "the results so far are in");
        assertThat(file).hasContent("earlier");
    }

    /** Java ends in the same way on Ctrl-C, whose signal a script's background job never gets. */
    @Test
    void aSignalLeavesTheOldFileAndSaysWhereTheResultsAre() throws Exception {
        Path file = Files.writeString(folder.resolve("out.txt"), "earlier");

        Result result = shell.run("""
                yes $PUZZLE 2>/dev/null | whydoku solve - -o out.txt &
                until [ -s out.txt.partial ]; do kill -0 $!; sleep 0.1; done
                kill -TERM $!
                wait $!""");

        assertThat(result.exits(143).err()).contains("out.txt was not written", "out.txt.partial");
        assertThat(file).hasContent("earlier");
        assertThat(Files.readAllLines(folder.resolve("out.txt.partial")))
                .isNotEmpty()
                .allMatch(line -> line.length() == 81);
    }

    @Test
    void aHomeThatCannotBeWrittenStopsOnlyWhatWritesThere() throws Exception {
        Whydoku whydoku = new Whydoku(Files.createFile(folder.resolve("file")).resolve("home"));
        String jar = PluginJar.idle("extra").writeTo(folder).toString();

        assertThat(whydoku.run("explain", EASY).exits(0).err()).isEmpty();
        assertThat(whydoku.run("plugins", "install", jar).exits(1).err())
                .hasLineCount(1)
                .contains("cannot install into");
        assertThat(whydoku.run("plugins", "disable", "fish").exits(1).err())
                .hasLineCount(1)
                .contains("cannot change");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr -Duser.country=TR", "de -Duser.country=DE -Dfile.encoding=ISO-8859-1"})
    void theLocaleChangesNoByte(String locale) throws Exception {
        Whydoku plain = new Whydoku(folder.resolve("home"));

        for (String line :
                new String[] {"explain " + EASY + " --lang de --from LINE", "rate " + EASY + " --scale se"}) {
            assertThat(shell.with("WHYDOKU_OPTS", "-Duser.language=" + locale).run("whydoku " + line))
                    .isEqualTo(plain.run(line.split(" ", -1)).exits(0));
        }
    }

    @Test
    void aSlipInTheUsersJavaOptionsIsTold() throws Exception {
        Result result = shell.with("WHYDOKU_OPTS", "-XX:MaxHeapSiz=2g").run("whydoku rate " + EASY);

        assertThat(result.status()).isNotZero();
        assertThat(result.err()).contains("MaxHeapSiz");
    }

    @Test
    void aMillionLinesWithBadOnesAmongThemFitInASmallHeap() throws Exception {
        try (BufferedWriter list = Files.newBufferedWriter(folder.resolve("list.txt"))) {
            for (int line = 1; line <= 1_000_000; line++) {
                list.write(line % 1000 == 0 ? "66" + EASY.substring(2) : EASY);
                list.write('\n');
            }
        }

        Result result = shell.with("WHYDOKU_OPTS", "-Xmx32m").run("whydoku count list.txt --threads 2 -o counts.txt");

        assertThat(result.exits(1).err()).hasLineCount(101).contains("line 100000: ", "900 more");
        try (Stream<String> counts = Files.lines(folder.resolve("counts.txt"))) {
            assertThat(counts.filter("1"::equals).count()).isEqualTo(999_000);
        }
    }
}
