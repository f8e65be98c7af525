package org.whydoku.app.command.select;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.app.testing.Whydoku.EASY;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.app.testing.Result;
import org.whydoku.app.testing.Whydoku;
import org.whydoku.engine.json.JsonValue;

class SelectIT {
    /** It has 24 clues, and needs a claiming. */
    private static final String MEDIUM =
            "...5.97.1.3..1...4..734..6..8......37..........6....7..95.3....4........8..9.76..";

    private static final String TURNED = IntStream.range(0, 81)
            .mapToObj(cell -> String.valueOf(EASY.charAt(cell % 9 * 9 + cell / 9)))
            .collect(Collectors.joining());
    private static final List<String> LINES =
            List.of(EASY.replace('.', '0') + "\tfirst  # Größe ", MEDIUM + " second", "  " + TURNED + ";third");

    private Whydoku whydoku;

    @BeforeEach
    void start(@TempDir Path home) {
        whydoku = new Whydoku(home);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --clues 25                     | 0 2
            --uses claiming,hidden-single  | 1
            --uses claiming --uses x-wing  | ''
            --solved-by singles            | 0 2
            --solved-by singles,claiming   | 0 1 2
            --level medium,hard            | 1
            --rating 1.0-1.5               | 0 2
            --symmetry rotational          | ''
            --unique                       | 0 1
            --sort clues                   | 1 0 2
            --sort score --reverse --unique| 1 0
            --sort se                      | 0 2 1
            """)
    void keepsTheLinesThatMatchAsTheyWereWritten(String options, String kept) {
        assertThat(select(String.join("\n", LINES), options).exits(0).lines())
                .isEqualTo(Stream.of(kept.split(" "))
                        .filter(index -> !index.isEmpty())
                        .map(index -> LINES.get(Integer.parseInt(index)))
                        .toList());
    }

    @Test
    void namesTheLinesThatMatchEachOther() {
        assertThat(select(String.join("\n", LINES) + "\n" + EASY, "--matches").lines())
                .containsExactly("line 3 matches line 1", "line 4 matches line 1");
    }

    @Test
    void keepsTheHeaderAndTheUnknownColumnsOfATable() {
        String second = "2," + MEDIUM + ",\"two\nlines\"\n";

        assertThat(select("id,puzzle,mine\n1," + EASY + ",x\n" + second, "--sort clues --clues 24")
                        .out())
                .isEqualTo("id,puzzle,mine\n" + second);
    }

    @ParameterizedTest
    @ValueSource(strings = {"grid", "json", "sdk", "opensudoku", "fpuzzles", "hodoku", "pencilmarks", "csv"})
    void whatIsSelectedInAnyFormatReadsAsThosePuzzles(String format) {
        String list = whydoku.feed(String.join("\n", EASY, MEDIUM, TURNED), "convert", "-", "--to", format)
                .out();

        String selected = select(list, "--sort clues").exits(0).out();

        assertThat(whydoku.feed(selected, "solve", "-").exits(0).out())
                .isEqualTo(whydoku.feed(String.join("\n", MEDIUM, EASY, TURNED), "solve", "-")
                        .out());
        assertThat(selected.lines().filter(line -> !line.isEmpty())).allMatch(list::contains);
    }

    @Test
    void agreesWithTheGeneratorOnCluesSymmetryAndMinimality() {
        String loose = generate("--clues", "33-34", "--count", "3");
        String minimal = generate("--clues", "22", "--minimal");

        assertThat(select(loose + minimal, "--clues 33-34 --symmetry rotational")
                        .out())
                .isEqualTo(loose);
        assertThat(select(loose + minimal, "--minimal --clues 22").out()).isEqualTo(minimal);
        assertThat(select(loose, "--minimal").out()).isEmpty();
        assertThat(whydoku.run("generate", "--clues", "10-16").exits(2).err()).contains("at least 17");
    }

    @Test
    void aOneStepSolutionNeedsOneStepBeyondTheBasics() {
        String isolated = generate("--technique", "xy-wing", "--isolate", "--count", "3");

        assertThat(select(MEDIUM + "\n" + isolated, "--one-step").lines())
                .isNotEmpty()
                .isSubsetOf(isolated.lines().toList());
    }

    @Test
    void aBadLineIsNamedAndAWrongOptionIsRefusedBeforeReading() {
        Result result =
                select("11" + ".".repeat(79) + "\n" + EASY, "--clues 25").exits(1);

        assertThat(result.lines()).containsExactly(EASY);
        assertThat(result.err()).contains("line 1: 1 is given twice");
        assertThat(select(EASY, "--uses xwing").exits(2).err()).contains("no technique 'xwing'");
        assertThat(select(EASY, "--sort size").exits(2).err()).contains("clues, ");
    }

    @Test
    void rateAddsTheTechniquesThatSelectGoesBy() {
        List<String> table = whydoku.feed(EASY + "\n" + MEDIUM, "rate", "-", "--techniques", "--format", "csv")
                .exits(0)
                .lines();

        int column = List.of(table.get(0).split(",")).indexOf("claiming");
        assertThat(table).extracting(row -> row.split(",", -1)[column]).containsExactly("claiming", "0", "1");
        assertThat(whydoku.run("rate", MEDIUM, "--techniques").out()).contains(",claiming:1");
    }

    @Test
    void singlesFinishAfterEachBackdoor() {
        List<JsonValue> doors = JsonValue.parse(whydoku.run("diagnose", MEDIUM, "--backdoors", "--format", "json")
                        .exits(0)
                        .out())
                .get("backdoors")
                .items();

        String opened = doors.stream()
                .map(door -> {
                    int cell = door.get("row").number() * 9 + door.get("column").number() - 10;
                    return MEDIUM.substring(0, cell) + door.get("digit").number() + MEDIUM.substring(cell + 1) + "\n";
                })
                .collect(Collectors.joining());
        assertThat(doors).hasSizeBetween(1, 56);
        assertThat(select(opened, "--solved-by singles").out()).isEqualTo(opened);
        assertThat(whydoku.run("diagnose", MEDIUM, "--backdoors", "--finish-with", "basics")
                        .out())
                .contains("“basics” solve it as it is");
    }

    @Test
    void aBookHasItsHintsAsWithConvert() {
        Result book = select(EASY, "--to pdf --write-option hints=true").exits(0);

        assertThat(book.out()).startsWith("%PDF");
        assertThat(book.err()).doesNotContain("no hint is printed");
    }

    private Result select(String input, String options) {
        return whydoku.feed(input, ("select - " + options).split(" "));
    }

    private String generate(String... options) {
        return whydoku.run(("generate --seed 1 " + String.join(" ", options)).split(" "))
                .exits(0)
                .out();
    }
}
