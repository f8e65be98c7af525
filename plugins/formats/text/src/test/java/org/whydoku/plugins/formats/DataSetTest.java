package org.whydoku.plugins.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.plugins.formats.Formats.only;
import static org.whydoku.plugins.formats.Formats.puzzles;
import static org.whydoku.plugins.formats.Formats.read;
import static org.whydoku.plugins.formats.Formats.refusal;
import static org.whydoku.plugins.formats.Formats.write;
import static org.whydoku.plugins.formats.Samples.GIVENS;
import static org.whydoku.plugins.formats.Samples.OTHER;
import static org.whydoku.plugins.formats.Samples.POSITION;
import static org.whydoku.plugins.formats.Samples.PUZZLE;
import static org.whydoku.plugins.formats.Samples.SOLUTION;
import static org.whydoku.plugins.formats.Samples.VALUES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Digits;
import org.whydoku.engine.io.Entry;

class DataSetTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "quizzes,solutions\nP,S\nP,S",
                "Solution;Puzzle\nS;P\n\n;\nS;P\n",
                "sep=;\nExport of 3 May\nsource;question;answer;rating\n\"bank; 2020\";\"P\";\"S\";3\nb;P;S;4",
                "id\tpuzzle\tsolution\n1\tP\tS\nid\tpuzzle\tsolution\n#2\tP\tS\n",
                "Puzzle,Solution,Givens,\nP,S,28,\nP,S,28,\n",
                "puzzle, solution, comment\n P , \"S\" ,\"two\nlines\"\n'P,S,5\" wide\nThat is all",
                "| Puzzle | Solution |\n|---|---|\n| P | S |\n| P | S |",
                "Rätsel;Lösung\nP;S\nP;S",
                "{\"question\": \"P\", \"answer\": \"S\"}\n{\"puzzle\": \"P\", \"solution\": \"S\"}",
            })
    void readsTheColumnsByTheirNames(String table) {
        String text = table.replaceAll("\\bP\\b", GIVENS.replace('.', '0')).replaceAll("\\bS\\b", SOLUTION);

        assertThat(puzzles(text)).containsExactly(GIVENS, GIVENS);
        assertThat(read(text))
                .allSatisfy(entry -> assertThat(
                                ((Entry.Found) entry).puzzle().solution().valuesText())
                        .isEqualTo(SOLUTION));
    }

    @Test
    void aBadRecordFailsAloneAndItsSolutionIsNotTakenForIt() {
        String table = "puzzle,solution\n4E+76,%s\n,%s\n%s,%s\n\"%s,x\n%s,8.17E+80\n"
                .formatted(SOLUTION, SOLUTION, GIVENS.replace('.', '0').substring(4), SOLUTION, GIVENS, OTHER);

        assertThat(puzzles(table))
                .satisfiesExactly(
                        rounded -> assertThat(rounded).startsWith("2: a spreadsheet has rounded"),
                        empty -> assertThat(empty).isEqualTo("3: the record's puzzle is empty"),
                        shorter -> assertThat(shorter).contains("4: found 77 cells", "zeros at the start"),
                        quote -> assertThat(quote).isEqualTo("5: a quote in this record is not closed"),
                        last -> assertThat(last).isEqualTo(OTHER));
    }

    @Test
    void aColumnOfRulesIsObeyedOrRefused() {
        String sparse = "12" + ".".repeat(79);

        assertThat(only("puzzle,rules\n" + sparse + ",Diagonal")
                        .puzzle()
                        .position()
                        .geometry()
                        .rules())
                .containsExactly("diagonal");
        assertThat(refusal("puzzle,rules\n" + sparse + ",thermo")).contains("not supported: 'thermo'");
        assertThat(refusal("puzzle,cages\n" + sparse + ",3:0 1")).contains("killer cages");
    }

    @Test
    void writesTheSolutionAndNoFormula() {
        assertThat(write("csv", Puzzle.of(PUZZLE).with(Puzzle.TITLE, "=SUM(1,2)"))
                        .text())
                .endsWith(GIVENS + "," + SOLUTION + ",3x3,,,\"'=SUM(1,2)\",,,\n");
    }

    @Test
    void readsJsonInAnyLayout() {
        String line = write("json", Puzzle.of(POSITION)).text().strip();
        String nested = "[" + Samples.rows(GIVENS, "[", ",", "],", "0").replaceFirst(",\n$", "]");

        assertThat(puzzles("[\n" + line.replace(",", ",\n  ") + ",\n" + line + "\n]"))
                .containsExactly(VALUES, VALUES);
        assertThat(only("{\"version\":1,\"start\":" + line + ",\"steps\":[]}")
                        .puzzle()
                        .position())
                .isEqualTo(POSITION);
        assertThat(only("Try this: " + line + ", thanks").puzzle().position()).isEqualTo(POSITION);
        assertThat(puzzles("{\"board\": " + nested + "}")).containsExactly(GIVENS);
        assertThat(puzzles(line.substring(0, 150) + "\n" + line)).hasSize(2).endsWith(VALUES);
        assertThat(refusal("{\"size\": 9}")).contains("has no puzzle");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"1;1,9,", "2;257|", "3;257", "4;1|256", "5;257|0|3"})
    void readsEachVersionOfOpenSudokusData(int version, String notes) {
        String none = version == 1 ? "-" : "0" + "|0".repeat(Math.max(0, version - 3));
        String data = "5|" + none + "|0|0|" + notes + "|1|7|" + none + "|1|" + ("0|" + none + "|1|").repeat(78);
        Puzzle puzzle = only("<opensudoku version=\"2\"><folder name=\"A &amp; B\">\n<game note=\"hm\" data=\"version: "
                        + version + "\n" + data + "\"/></folder></opensudoku>")
                .puzzle();

        assertThat(puzzle.position().givensText()).startsWith("5..");
        assertThat(puzzle.position().valuesText()).startsWith("5.7");
        assertThat(Digits.text(puzzle.position().candidates(1))).isEqualTo("19");
        assertThat(Digits.text(puzzle.position().candidates(3))).isEqualTo("1234689");
        assertThat(puzzle.details()).isEqualTo(Map.of(Puzzle.TITLE, "A & B", Puzzle.COMMENT, "hm"));
    }

    @Test
    void xmlGivesItsGamesUpToAFaultAndLeavesWhatFollows() {
        String xml = write("opensudoku", Puzzle.of(PUZZLE), Puzzle.of(PUZZLE)).text();

        assertThat(puzzles(xml.substring(0, xml.length() - 40)))
                .containsExactly(GIVENS, "5: the XML ends before its elements are closed");
        assertThat(puzzles(xml + OTHER)).containsExactly(GIVENS, GIVENS, OTHER);
        assertThat(puzzles(xml.replaceFirst("0000", "000")))
                .containsExactly("4: the game has 80 cells instead of 81", GIVENS);
    }

    @Test
    void namesAQuoteInTheMiddleOfAField() {
        assertThat(puzzles("puzzle,title\n" + GIVENS + ",\"The \"best\" one\"\n" + OTHER + ",x"))
                .containsExactly("2: a field goes on after its closing quote; write a quote in a field twice", OTHER);
    }

    @Test
    void xmlNeverReadsAnotherFile(@TempDir Path folder) throws IOException {
        Path entity = Files.writeString(folder.resolve("entity.txt"), "Title");
        Path dtd = Files.writeString(folder.resolve("outer.dtd"), "<!ENTITY x \"Title\">");
        String body = "\n<opensudoku><name>&x;</name><game data=\"" + GIVENS + "\"/></opensudoku>";

        assertThat(refusal("<!DOCTYPE opensudoku [<!ENTITY x SYSTEM \"" + entity.toUri() + "\">]>" + body))
                .contains("entities");
        assertThat(read("<!DOCTYPE opensudoku SYSTEM \"" + dtd.toUri() + "\">" + body))
                .noneMatch(entry -> entry instanceof Entry.Found found
                        && !found.puzzle().details().isEmpty());
    }
}
