package org.whydoku.app.command.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.app.testing.Whydoku.EASY;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.app.testing.Result;
import org.whydoku.app.testing.Whydoku;
import org.whydoku.engine.json.JsonValue;

/** The commands convert and formats, with the plugin's real jar and the libraries inside it. */
class FormatsIT {
    private Whydoku whydoku;

    @BeforeEach
    void start(@TempDir Path home) {
        whydoku = new Whydoku(home);
    }

    @Test
    void aPuzzlePassesThroughEveryListedFormatAndTheManualHasEach() throws IOException {
        List<String> ids = whydoku.run("formats", "--format", "json").exits(0).lines().stream()
                .map(JsonValue::parse)
                .filter(format -> format.get("plugin").text().equals("formats"))
                .filter(format -> format.get("writes").isTrue())
                .map(format -> format.get("id").text())
                .toList();
        String manual = Files.readString(Path.of("../docs/formats.md"));

        assertThat(ids).contains("line", "two-string", "json", "csv", "opensudoku", "fpuzzles");
        for (String id : ids) {
            Result written = whydoku.feed(EASY + " ED=1.2/1.2/1.2", "convert", "-", "--to", id)
                    .exits(0);

            assertThat(whydoku.feed(written.out(), "convert", "-").exits(0).lines())
                    .as(id)
                    .containsExactly(EASY);
            assertThat(manual).contains("| `" + id + "` |");
        }
    }

    @Test
    void anEndingChoosesItsFormatUnlessScriptsMayWantLines(@TempDir Path folder) throws IOException {
        Path book = folder.resolve("book.PDF");
        whydoku.run("convert", EASY, "-o", book.toString()).exits(0);
        assertThat(Files.readAllBytes(book)).startsWith("%PDF".getBytes(StandardCharsets.US_ASCII));

        Path picture = folder.resolve("new.svg");
        whydoku.run("generate", "--seed", "1", "-o", picture.toString()).exits(0);
        assertThat(picture).content().contains("<svg");

        Path table = folder.resolve("list.csv");
        assertThat(whydoku.run("convert", EASY, "-o", table.toString()).exits(0).err())
                .contains("--to csv");
        assertThat(table).hasContent(EASY);

        for (String name : List.of("list.txt", "list.html", "list")) {
            String file = folder.resolve(name).toString();
            assertThat(whydoku.run("convert", EASY, "-o", file).exits(0).err())
                    .contains(name + " is in the format 'line'; --to names another");
            assertThat(whydoku.run("convert", EASY, "--to", "line", "-o", file).err())
                    .isEmpty();
        }
    }

    @Test
    void aSettersPuzzleShowsItsRulesAndIsNeverWrittenAsAnother() {
        String puzzle = "{\"size\":4,\"grid\":[" + "[{},{},{},{}],".repeat(4) + "],\"ruleset\":\"Cages\\nmultiply.\","
                + "\"killercage\":[{\"cells\":[\"R1C1\",\"R1C2\"],\"value\":\"6\"}]}";
        assertThat(whydoku.feed(puzzle, "solve", "-").exits(0).err())
                .contains("the setter's rules: Cages multiply.", "a rule is probably missing or different");
        assertThat(whydoku.feed(puzzle, "count", "-").exits(0).err()).doesNotContain("probably missing");
        assertThat(whydoku.feed((puzzle + "\n").repeat(102) + "11" + ".".repeat(79), "count", "-")
                        .err())
                .contains("2 more notes are not shown", "line 103: 1 is given twice")
                .doesNotContain("more error");

        Result refused = whydoku.feed(puzzle, "convert", "-", "--to", "grid").exits(1);
        assertThat(refused.out()).isEmpty();
        assertThat(refused.err()).contains("cannot hold the puzzle's constraints (cage)");
        assertThat(whydoku.run("solve", ".Thermo~R1C1~R1Cz").exits(1).err()).contains("'R1Cz'");
    }

    @Test
    void aBadRecordKeepsItsPlaceInJsonAndALossIsToldOnce() {
        Result result = whydoku.feed(
                        EASY + " # a\n" + EASY.substring(1) + "\n" + EASY + " # b", "convert", "-", "--to", "json")
                .exits(1);

        assertThat(result.lines()).hasSize(3).element(1).asString().startsWith("{\"error\":\"found 80 cells");
        assertThat(result.err()).containsOnlyOnce("cannot hold the comment");
    }

    @Test
    void aWrongFormatOrSettingIsWrongUsage() {
        assertThat(whydoku.run("convert", EASY, "--to", "nope").exits(2).err()).contains("'nope'", "two-string");
        assertThat(whydoku.run("convert", EASY, "--to", "grid", "--write-option", "style=round")
                        .exits(2)
                        .err())
                .contains("framed");
    }
}
