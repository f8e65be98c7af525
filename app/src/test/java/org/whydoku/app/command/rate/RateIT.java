package org.whydoku.app.command.rate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.app.command.rate.Puzzles.CLASH;
import static org.whydoku.app.command.rate.Puzzles.ER_1_2;
import static org.whydoku.app.command.rate.Puzzles.ER_2_0;
import static org.whydoku.app.command.rate.Puzzles.ER_4_2;
import static org.whydoku.app.command.rate.Puzzles.ER_7_2;
import static org.whydoku.app.command.rate.Puzzles.GOLDEN_NUGGET;
import static org.whydoku.app.command.rate.Puzzles.SEVERAL;
import static org.whydoku.app.command.rate.Puzzles.lines;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.app.testing.PluginJar;
import org.whydoku.app.testing.Result;
import org.whydoku.app.testing.Whydoku;
import org.whydoku.engine.json.JsonValue;

class RateIT {
    @TempDir
    Path folder;

    private Whydoku whydoku;

    @BeforeEach
    void start() {
        whydoku = new Whydoku(folder);
    }

    @Test
    void writesTextCsvAndJson() {
        assertThat(whydoku.run("rate", ER_7_2).exits(0).lines()).containsExactly(ER_7_2 + " ED=7.2/1.2/1.2");
        assertThat(whydoku.run("rate", ER_4_2, "--format", "csv").exits(0).lines())
                .containsExactly("puzzle,er,ep,ed,hardest,clues", ER_4_2 + ",4.2,1.2,1.2,se-xy-wing,26");
        assertThat(whydoku.run("rate", ER_4_2, "--format", "json").exits(0).lines())
                .containsExactly("{\"version\":1,\"puzzle\":\"" + ER_4_2
                        + "\",\"er\":4.2,\"ep\":1.2,\"ed\":1.2,\"hardest\":\"se-xy-wing\",\"clues\":26}");
        assertThat(whydoku.run("rate", ER_1_2, "--scale", "score").exits(0).out())
                .matches(ER_1_2 + " \\d+ \\(easy\\)\n");
    }

    @Test
    void goesOnInOrderAfterPuzzlesThatFail() {
        String input = lines(GOLDEN_NUGGET, ER_2_0, CLASH, SEVERAL, ER_1_2);
        Result result = whydoku.feed(input, "rate", "-", "--threads", "2", "--timeout", "0.4")
                .exits(1);
        assertThat(result.lines())
                .containsExactly("error", ER_2_0 + " ED=2.0/1.2/1.2", "error", "error", ER_1_2 + " ED=1.2/1.2/1.2");
        assertThat(result.err())
                .contains("line 1: the time limit", "line 3: 6 is given twice", "line 4: the puzzle has more than one");
    }

    @Test
    void filtersIncludeTheirEnds() {
        String input = lines(ER_1_2, ER_2_0, GOLDEN_NUGGET, ER_4_2, ER_7_2);
        assertThat(whydoku.feed(input, "rate", "-", "--min", "2", "--max", "4.2")
                        .exits(0)
                        .lines())
                .containsExactly(ER_2_0 + " ED=2.0/1.2/1.2", ER_4_2 + " ED=4.2/1.2/1.2");
    }

    @Test
    void summarizesRatingsAndTechniques() throws IOException {
        String input = lines(ER_1_2, ER_4_2, ER_4_2, ER_7_2);
        assertThat(whydoku.feed(input, "rate", "-", "--summary").exits(0).out())
                .startsWith("4 puzzles on the se scale")
                .containsPattern("\n4\\.2 +2 +50\\.0% +#{40}\n7\\.2 +1 +25\\.0% +#{20}\n")
                .containsPattern("\nse-hidden-single +4 +100\\.0% +\\d+\n");

        Path file = folder.resolve("out.json");
        JsonValue summary = JsonValue.parse(
                whydoku.feed(input, "rate", "-", "--summary", "--format", "json", "--scale", "score", "-o", "" + file)
                        .exits(0)
                        .out());
        assertThat(summary.get("histogram").items().stream()
                        .mapToInt(bin -> bin.get("puzzles").number())
                        .sum())
                .isEqualTo(4);
        assertThat(Files.readAllLines(file)).hasSize(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"se", "score"})
    void canonicalGivesIsomorphsOneRating(String scale) {
        StringBuilder transposed = new StringBuilder();
        for (int cell = 0; cell < 81; cell++) {
            transposed.append(ER_7_2.charAt(cell % 9 * 9 + cell / 9));
        }
        String renamed = new StringBuilder(
                        ER_7_2.replace('1', 'x').replace('8', '1').replace('x', '8'))
                .reverse()
                .toString();
        String input = lines(ER_7_2, transposed.toString(), renamed);
        List<String> rows = whydoku.feed(input, "rate", "-", "--canonical", "--scale", scale, "--format", "csv")
                .exits(0)
                .lines()
                .subList(1, 4);
        assertThat(rows.stream().map(row -> row.substring(0, 81)))
                .containsExactlyElementsOf(input.lines().toList());
        assertThat(rows.stream().map(row -> row.substring(81)).distinct()).hasSize(1);
    }

    @Test
    void keepsTheCandidatesOfAPositionInItsLine() {
        String marks = whydoku.run("convert", ER_7_2, "--to", "sukaku").out().strip();
        String fewer = marks.replaceFirst("^(.)(.)", ".$2");
        assertThat(fewer).isNotEqualTo(marks);
        assertThat(whydoku.run("rate", fewer).exits(0).out()).startsWith(fewer + " ED=");
    }

    @Test
    void installedPluginsChangeNeitherTheRatingNorItsPath() throws IOException {
        String before =
                whydoku.run("explain", ER_4_2, "--profile", "se").exits(0).out();
        String stage = """
                public Technique technique() {
                  return Technique.builder("intruder", Level.EASY, 1).rank(-1).onlyInProfile("se").build(); }
                public void find(Board board, Findings findings) { throw new IllegalStateException("was asked"); }""";
        Files.createDirectories(whydoku.home().plugins());
        new PluginJar("intruder")
                .extension("Strategy", stage)
                .strategy("eager", "", "throw new IllegalStateException(\"was asked\");")
                .writeTo(whydoku.home().plugins());
        assertThat(whydoku.run("techniques").out()).contains("eager");

        assertThat(whydoku.run("rate", ER_4_2)).isEqualTo(new Result(0, ER_4_2 + " ED=4.2/1.2/1.2\n", ""));
        assertThat(whydoku.run("explain", ER_4_2, "--profile", "se")).isEqualTo(new Result(0, before, ""));
    }

    @Test
    void thePathBehindTheRatingVerifies() {
        String trace = whydoku.run("explain", ER_7_2, "--profile", "se", "--format", "json")
                .exits(0)
                .out();
        assertThat(trace).contains("ED=7.2/1.2/1.2", "Rated 7.2.");
        whydoku.feed(trace, "verify", "-").exits(0);
    }

    @Test
    void refusesWrongUsage() {
        assertThat(whydoku.run("rate", ER_1_2, "--scale", "stars").exits(2).err())
                .contains("no rating scale 'stars'", "score");
        assertThat(whydoku.run("rate", ER_1_2, "--min", "8", "--max", "7")
                        .exits(2)
                        .err())
                .contains("--min no higher than --max");
        assertThat(whydoku.run("rate", ER_1_2, "--resume").exits(2).err()).contains("--resume needs -o FILE");
        assertThat(whydoku.run("rate", ER_1_2, "--format", "xml").exits(2).err())
                .contains("text, csv or json");
    }
}
