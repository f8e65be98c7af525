package org.whydoku.plugins.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.plugins.formats.Formats.read;
import static org.whydoku.plugins.formats.Formats.refusal;
import static org.whydoku.plugins.formats.Formats.write;
import static org.whydoku.plugins.formats.Samples.GIVENS;
import static org.whydoku.plugins.formats.Samples.OTHER;
import static org.whydoku.plugins.formats.Samples.PUZZLE;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.io.Entries;
import org.whydoku.engine.io.ReadOptions;

/** Input of any length is read a little at a time, and input past a limit is refused. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class StreamingTest {
    @ParameterizedTest
    @ValueSource(strings = {"line", "csv", "grid", "grid:compact", "json", "opensudoku", "fpuzzles", "ss", "array"})
    void anEndlessListGivesItsPuzzlesAsItGoes(String format) {
        String two = write(format, Puzzle.of(PUZZLE), Puzzle.of(Position.parse(OTHER)))
                .text()
                .replace("</opensudoku>", "");
        String again = two.replaceFirst("^(puzzle,.*|<\\?xml.*\n.*)\n", "");
        Entries entries = Formats.READER.open(endless(two, again), ReadOptions.DETECT);

        for (int index = 0; index < 300; index++) {
            assertThat(Formats.summary(List.of(entries.next()))).containsExactly(index % 2 == 0 ? GIVENS : OTHER);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"line", "grid", "grid:compact", "json", "hodoku", "two-string", "fpuzzles", "sdk", "array"})
    void aProgramThatSendsOnePuzzleGetsItsAnswer(String format) throws IOException {
        try (PipedOutputStream sender = new PipedOutputStream();
                PipedInputStream in = new PipedInputStream(sender, 1 << 16)) {
            Entries entries = Formats.READER.open(in, ReadOptions.DETECT);
            for (String cells : List.of(GIVENS, OTHER)) {
                sender.write(
                        write(format, Puzzle.of(Position.parse(cells))).text().getBytes(StandardCharsets.UTF_8));
                sender.flush();

                assertThat(Formats.summary(List.of(entries.next()))).containsExactly(cells);
            }
        }
    }

    @Test
    void refusesWhatHasNoEnd() {
        assertThat(firstOf(endless("", "1234"))).contains("longer than the limit of 16 MB");
        assertThat(firstOf(endless("{\"givens\":\n", " ".repeat(5000) + "1,\n")))
                .contains("longer than the limit of 16 MB");
        assertThat(refusal("<opensudoku><!--\n" + ("x".repeat(5000) + "\n").repeat(1000)))
                .contains("longer than the limit of 4 MB");
    }

    @Test
    void refusesDeepNesting() {
        assertThat(refusal("{\"grid\":" + "[".repeat(5000) + "]".repeat(5000) + "}"))
                .contains("nested deeper");
        assertThat(refusal("{\"a\":".repeat(5000))).contains("nested deeper");
        assertThat(refusal("<opensudoku>" + "<a>".repeat(5000))).contains("nested deeper");
        assertThat(refusal("[".repeat(50_000))).contains("no puzzle");
    }

    @Test
    void saysWhatABinaryFileIs() {
        assertThat(refusal("PK\3\4" + GIVENS)).contains("archive or an office document");
        assertThat(refusal("%PDF-1.7\n" + GIVENS)).contains("PDF");
        assertThat(refusal("")).contains("empty");
    }

    private static String firstOf(InputStream in) {
        return Formats.summary(
                        List.of(Formats.READER.open(in, ReadOptions.DETECT).next()))
                .get(0);
    }

    private static InputStream endless(String start, String repeated) {
        byte[] bytes = repeated.getBytes(StandardCharsets.UTF_8);
        return new SequenceInputStream(
                new ByteArrayInputStream(start.getBytes(StandardCharsets.UTF_8)), new InputStream() {
                    private int next;

                    @Override
                    public int read() {
                        next %= bytes.length;
                        return bytes[next++] & 0xff;
                    }

                    @Override
                    public int read(byte[] buffer, int offset, int length) {
                        for (int index = 0; index < length; index++) {
                            buffer[offset + index] = (byte) read();
                        }
                        return length;
                    }
                });
    }

    @Test
    void aPuzzleIsFoundAfterAnyAmountOfOtherText() {
        assertThat(Formats.puzzles("#\n".repeat(100_001) + GIVENS)).containsExactly(GIVENS);
    }
}
