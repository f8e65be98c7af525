package org.whydoku.app.command.rate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.app.command.rate.Puzzles.CLASH;
import static org.whydoku.app.command.rate.Puzzles.DISCREPANCY;
import static org.whydoku.app.command.rate.Puzzles.ER_1_2;
import static org.whydoku.app.command.rate.Puzzles.ER_2_0;
import static org.whydoku.app.command.rate.Puzzles.ER_4_2;
import static org.whydoku.app.command.rate.Puzzles.ER_7_2;
import static org.whydoku.app.command.rate.Puzzles.SEVERAL;
import static org.whydoku.app.command.rate.Puzzles.lines;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.app.testing.Result;
import org.whydoku.app.testing.Whydoku;

class SerateIT {
    @TempDir
    Path folder;

    private Whydoku whydoku;

    @BeforeEach
    void start() {
        whydoku = new Whydoku(folder);
    }

    @Test
    void ratesAFileIntoAFile() throws IOException {
        Path input = Files.writeString(folder.resolve("in.txt"), lines(ER_7_2 + " a name", ER_1_2.replace('.', '0')));
        Path output = folder.resolve("out.txt");
        whydoku.run("serate", "--input=" + input, "--output=" + output, "--format=%g ED=%r/%p/%d", "--threads=2")
                .exits(0);
        assertThat(Files.readAllLines(output))
                .containsExactly(ER_7_2 + " a name ED=7.2/1.2/1.2", ER_1_2.replace('.', '0') + " ED=1.2/1.2/1.2");

        assertThat(whydoku.run("serate", "-i", "" + input, "-o", "" + input)
                        .exits(2)
                        .err())
                .contains("would be lost");
        assertThat(whydoku.run("serate", "-i", "absent.txt").exits(1).err()).contains("no such file");
    }

    @Test
    void takesTheOriginalsSpellings() throws IOException {
        Path input = Files.writeString(folder.resolve("in.txt"), lines(ER_2_0));
        assertThat(whydoku.run("serate", "-t1", "-f%r", "--isX=0", "-Q", "1", ER_1_2.replace('.', '-'), ER_4_2)
                        .exits(0)
                        .lines())
                .containsExactly("1.2", "4.2");
        Result tuned = whydoku.run("serate", "--in=" + input, "--out=-", "--threads=0", "--batch=1")
                .exits(0);
        assertThat(tuned.lines()).containsExactly("2.0/1.2/1.2");
        assertThat(tuned.err()).contains("--batch has no effect");
        assertThat(whydoku.run("serate", "-V").exits(0).out()).startsWith("1.2.1");
        assertThat(whydoku.run("serate", "--isNC=1", ER_1_2).exits(2).err()).contains("--isNC");
        assertThat(whydoku.run("serate", "--isX=1", ER_1_2).exits(1).lines()).containsExactly("0.0/0.0/0.0");
    }

    @Test
    void readsLaxlyButSaysWhereItMayHaveMisread() {
        String input =
                lines("\ufeff" + ER_1_2, "", "too short", ER_2_0.replace('.', '?'), ER_4_2 + "7", CLASH, SEVERAL);
        Result result = whydoku.feed(input, "serate", "--format=%n %r/%p/%d").exits(1);
        assertThat(result.lines())
                .containsExactly("1 1.2/1.2/1.2", "2 2.0/1.2/1.2", "3 4.2/1.2/1.2", "4 0.0/0.0/0.0", "5 0.0/0.0/0.0");
        assertThat(result.err())
                .contains("line 3: skipped", "line 4: character 1, '?'", "line 5: the cells after the 81st")
                .contains("line 6: 6 is given twice", "line 7: the puzzle has more than one")
                .doesNotContain("line 1:", "line 2:");
        assertThat(whydoku.feed("", "serate").exits(0).err()).contains("holds no puzzle");
    }

    @Test
    void stopsEarlyOnWhatIsNoPearlOrDiamond() {
        String input = lines(ER_1_2, ER_7_2, DISCREPANCY);
        assertThat(whydoku.feed(input, "serate", "--pearl").exits(0).lines())
                .containsExactly("1.2/1.2/1.2", "20.0/1.2/1.2", "10.4/10.4/10.0");
        assertThat(whydoku.feed(input, "serate", "--diamond").exits(0).lines())
                .containsExactly("1.2/1.2/1.2", "20.0/1.2/1.2", "20.0/0.0/10.0");
        whydoku.feed(input, "serate", "-p", "-d").exits(2);
    }

    @Test
    void fillsTheSpecifiersOfEachMoment() {
        String solution = whydoku.run("solve", ER_4_2).out().strip();
        assertThat(whydoku.feed(ER_4_2, "serate", "--start=%n%t%i %r", "--format=%i%l%R %S, %P %T, %D %U 100%% %m %e")
                        .exits(0)
                        .out())
                .startsWith("1\t" + ER_4_2 + " r\n" + solution + "\n")
                .containsPattern("\nXY-Wing XYW, Hidden Single HS, Hidden Single HS 100% m \\d+\\.\\d\\ds\n$");
    }

    @Test
    void showsEachStepAndItsCandidates() {
        List<String> steps = whydoku.feed(ER_4_2, "serate", "--before=%m", "--after=%r %s %h", "--format=")
                .exits(0)
                .lines();
        int wing = steps.indexOf(steps.stream()
                .filter(line -> line.startsWith("4.2 XY-Wing: r"))
                .findFirst()
                .orElseThrow());
        assertThat(steps.get(wing)).contains("<h2>XY-Wing</h2><p>", "Rated 4.2.</p>");
        assertThat(whydoku.feed(steps.get(wing - 1), "serate").exits(0).lines()).containsExactly("4.2/4.2/4.2");
        assertThat(steps.get(steps.size() - 1)).startsWith("1.0 Hidden Single: r");
    }

    @Test
    void writesAPencilMarkGridThatReadsBack() {
        String grid = whydoku.feed(ER_7_2, "serate", "--start=%M", "--format=")
                .exits(0)
                .out();
        assertThat(grid.lines()).hasSize(13);
        assertThat(whydoku.feed(grid, "convert", "-", "--to", "sukaku").out())
                .isEqualTo(whydoku.run("convert", ER_7_2, "--to", "sukaku").out());
    }

    @Test
    void writesElapsedTimeInTwoUnits() {
        assertThat(List.of("PT0.599S", "PT2M5S", "PT1H7M", "PT27H").stream()
                        .map(time -> SerateOutput.elapsed(Duration.parse(time).toNanos())))
                .containsExactly("0.59s", "2m05s", "1h07m", "1d03h");
    }
}
