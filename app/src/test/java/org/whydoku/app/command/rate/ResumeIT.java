package org.whydoku.app.command.rate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.app.command.rate.Puzzles.CLASH;
import static org.whydoku.app.command.rate.Puzzles.ER_1_2;
import static org.whydoku.app.command.rate.Puzzles.ER_2_0;
import static org.whydoku.app.command.rate.Puzzles.ER_4_2;
import static org.whydoku.app.command.rate.Puzzles.ER_7_2;
import static org.whydoku.app.command.rate.Puzzles.SEVERAL;
import static org.whydoku.app.command.rate.Puzzles.lines;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.app.Main;
import org.whydoku.app.cli.Terminal;
import org.whydoku.app.testing.Result;
import org.whydoku.app.testing.Whydoku;
import org.whydoku.home.Installation;

class ResumeIT {
    @TempDir
    Path folder;

    private Whydoku whydoku;

    @BeforeEach
    void start() {
        whydoku = new Whydoku(folder);
    }

    private static final String INPUT = lines(ER_2_0, ER_4_2, CLASH, ER_4_2, ER_1_2, SEVERAL, ER_7_2, ER_2_0);

    @ParameterizedTest
    @ValueSource(strings = {"--format text", "--format csv", "--format json", "--min 4", "--min 4 --format json"})
    void completesAFileThatWasCutAnywhere(String options) throws IOException {
        rate(INPUT, options).exits(1);
        String whole = Files.readString(file());
        int[] cuts = {40, whole.indexOf('\n', whole.length() / 2) + 1, whole.length() - 1, whole.length()};
        for (int cut : cuts) {
            Files.delete(file());
            Files.writeString(draft(), whole.substring(0, cut));
            rate(INPUT, options + " --resume").exits(1);
            assertThat(Files.readString(file())).as("cut at %d", cut).isEqualTo(whole);
            assertThat(draft()).doesNotExist();
        }
    }

    @Test
    void doesNotRateAgainWhatIsDone() throws IOException {
        Files.writeString(draft(), ER_2_0 + " as it was\n");
        Result result = rate(lines(ER_2_0, ER_1_2), "--resume --summary").exits(0);
        assertThat(Files.readAllLines(file())).containsExactly(ER_2_0 + " as it was", ER_1_2 + " ED=1.2/1.2/1.2");
        assertThat(result.err()).contains("resuming after puzzle 1", "the summary leaves out 1 ");
    }

    @Test
    void summarizesTheWholeListAfterAnInterruption() throws IOException {
        String input = INPUT.repeat(4);
        String summary = rate(input, "--summary").exits(1).out();
        String whole = Files.readString(file());
        Files.delete(file());

        interruptedRun(INPUT.repeat(3));
        assertThat(rate(input, "--resume --scale score").exits(1).err())
                .contains("it was begun with --scale se --format text");

        assertThat(rate(input, "--resume --rules diagonal").exits(1).err())
                .contains("it was begun with neither --boxes nor --rules");
        Result resumed = rate(input, "--resume --summary").exits(1);
        assertThat(resumed.err()).contains("resuming after puzzle");
        assertThat(resumed.out()).isEqualTo(summary);
        assertThat(Files.readString(file())).isEqualTo(whole);
        assertThat(state()).doesNotExist();
    }

    @Test
    void skipsWhatAFilterHadDropped() throws IOException {
        Files.writeString(state(), """
                version=1
                options=--scale se --format text --min 4.0
                entries=1
                failures=0
                lines=0
                last=%s
                """.formatted(ER_7_2));
        rate(lines(ER_7_2, ER_4_2), "--min 4 --resume").exits(0);
        assertThat(Files.readAllLines(file())).containsExactly(ER_4_2 + " ED=4.2/1.2/1.2");
    }

    @Test
    void leavesAFileThatDoesNotFitUntouched() throws IOException {
        String other = ER_7_2 + " ED=7.2/1.2/1.2\n";
        Files.writeString(draft(), other);
        assertThat(rate(INPUT, "--resume").exits(1).err()).contains("its line 1 does not fit");
        assertThat(rate(lines(ER_7_2), "--resume --format json").exits(1).err()).contains("its line 1 does not fit");
        Files.writeString(state(), "version=2");
        assertThat(rate(lines(ER_7_2), "--resume").exits(1).err()).contains("later version");
        assertThat(draft()).hasContent(other);
        assertThat(file()).doesNotExist();
    }

    /** Runs on an input that fails after this text, as when a disk goes away. */
    private void interruptedRun(String text) {
        InputStream failing = new InputStream() {
            @Override
            public int read() throws IOException {
                throw new IOException("gone");
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                return read();
            }
        };
        InputStream in =
                new SequenceInputStream(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), failing);
        Terminal terminal = new Terminal(in, OutputStream.nullOutputStream(), OutputStream.nullOutputStream());
        List<String> arguments = List.of("rate", "-", "--threads", "1", "-o", file().toString());
        assertThat(Main.run(arguments, terminal, whydoku.home(), Installation.locate()))
                .isEqualTo(1);
    }

    private Result rate(String input, String options) {
        List<String> arguments = new ArrayList<>(List.of("rate", "-", "-o", file().toString()));
        arguments.addAll(List.of(options.split(" ", -1)));
        return whydoku.feed(input, arguments.toArray(new String[0]));
    }

    private Path file() {
        return folder.resolve("rated.txt");
    }

    private Path draft() {
        return folder.resolve("rated.txt.partial");
    }

    private Path state() {
        return folder.resolve("rated.txt.partial.state");
    }
}
