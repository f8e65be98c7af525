package org.whydoku.plugins.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.whydoku.plugins.formats.Formats.only;
import static org.whydoku.plugins.formats.Formats.puzzles;
import static org.whydoku.plugins.formats.Formats.refusal;
import static org.whydoku.plugins.formats.Formats.write;
import static org.whydoku.plugins.formats.Samples.GIVENS;
import static org.whydoku.plugins.formats.Samples.OTHER;
import static org.whydoku.plugins.formats.Samples.POSITION;
import static org.whydoku.plugins.formats.Samples.PUZZLE;
import static org.whydoku.plugins.formats.Samples.SOLUTION;
import static org.whydoku.plugins.formats.Samples.VALUES;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;
import org.whydoku.engine.io.ReadOptions;

class ListTest {
    private static final String MARKED =
            "00001203400005607800-000000000-00000410000085290000067000000000120039000980047000 -34-189";

    @ParameterizedTest
    @ValueSource(strings = {".", "0", "_", "*", "-", "x", "X", " ", "–", "·"})
    void readsAnyBlankMarker(String blank) {
        assertThat(puzzles(GIVENS.replace(".", blank))).containsExactly(GIVENS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%s # hard",
                "%s\tno. 2",
                "%s,club;round 2,,95532",
                "3 17 250 9 %s",
                "\"%s\"",
                "Try %s, please",
                "https://example.org/play?p=%s&level=2",
                "%s ED=5.5/1.2/1.2",
                "%s from https://sudokupad.app/abcdefgh"
            })
    void findsThePuzzleAmongWhatStandsAroundIt(String line) {
        assertThat(puzzles("My list\n# 2 puzzles\n\n" + (line.formatted(GIVENS) + "\n").repeat(2)))
                .containsExactly(GIVENS, GIVENS);
    }

    @Test
    void aListGoesOnPastABadLine() {
        String list = String.join(
                "\n",
                GIVENS,
                GIVENS.substring(1),
                GIVENS + "5",
                "oops",
                "4" + GIVENS.substring(1),
                "O" + GIVENS.substring(1),
                OTHER);

        assertThat(puzzles(list))
                .satisfiesExactly(
                        first -> assertThat(first).isEqualTo(GIVENS),
                        shorter -> assertThat(shorter).isEqualTo("2: found 80 cells, but a 9x9 puzzle has 81"),
                        longer -> assertThat(longer).startsWith("3: found 82 cells"),
                        word -> assertThat(word).startsWith("4: 'oops' is not a puzzle"),
                        clash -> assertThat(clash).isEqualTo("5: 4 is given twice in row 1: r1c1 and r1c5"),
                        symbol -> assertThat(symbol).startsWith("6: unknown symbol 'O' in r1c1"),
                        last -> assertThat(last).isEqualTo(OTHER));
    }

    @Test
    void aBorderIsNoEmptyPuzzle() {
        assertThat(puzzles("*" + "-".repeat(79) + "*\n" + GIVENS + "\n" + "-".repeat(81)))
                .containsExactly(GIVENS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\n\n", ",", " ", ":1:", ""})
    void aSolutionIsNoSecondPuzzle(String between) {
        Puzzle puzzle = only(GIVENS + between + SOLUTION).puzzle();

        assertThat(puzzle.position()).isEqualTo(PUZZLE);
        assertThat(puzzle.solution().valuesText()).isEqualTo(SOLUTION);
    }

    @Test
    void aRatingPassesFromSerateToTheBank() {
        Puzzle rated = only(GIVENS + " ED=5.5/1.2/1.2 # nice").puzzle();
        String record = write("exchange-bank", rated).text();

        assertThat(rated.details()).isEqualTo(Map.of(Puzzle.LEVEL, "ED=5.5/1.2/1.2", Puzzle.COMMENT, "nice"));
        assertThat(record).isEqualTo("b9f9daa584e7 " + GIVENS.replace('.', '0') + "  5.5\n");
        assertThat(only(record).puzzle().details()).isEqualTo(Map.of(Puzzle.LEVEL, "5.5"));
        assertThatThrownBy(() -> write("serate", Puzzle.of(PUZZLE))).hasMessageContaining("no rating");
    }

    @ParameterizedTest
    @ValueSource(strings = {" ", "\n", "\r\n", "%20", "\u00a0"})
    void readsTwoStringsWhateverBecameOfTheSpace(String space) {
        Puzzle puzzle = only(MARKED.replace(" ", space)).puzzle();

        assertThat(Digits.text(puzzle.position().candidates(20))).isEqualTo("1256789");
        assertThat(Digits.text(puzzle.position().candidates(30))).isEqualTo("234567");
        assertThat(write("two-string", puzzle).text()).isEqualTo(MARKED + "\n");
    }

    @Test
    void theSecondStringMayBeMissingButNotWrong() {
        assertThat(only(MARKED.substring(0, 81)).warnings())
                .singleElement()
                .asString()
                .contains("second string is missing");
        assertThat(refusal(MARKED + "-5")).contains("marks 2 cells", "is 3");
        assertThat(write("two-string", Puzzle.of(PUZZLE)).text()).isEqualTo(GIVENS.replace('.', '0') + "\n");
    }

    @Test
    void theStepOfALibraryLineIsNotApplied() {
        String line = write("hodoku", Puzzle.of(POSITION)).text();

        assertThat(line).startsWith(":0000:x:+8...4....").endsWith(":156 165 667::\n");
        assertThat(only(line.replace(":0000:x:", ":0702:1:").replace("::", ":155 194::7"))
                        .puzzle()
                        .position())
                .isEqualTo(POSITION);
        assertThat(refusal(line.replace(" 165 ", " 56 "))).contains("'56'");
    }

    @Test
    void readsASukakuInRowsAndNamesAMisplacedDigit() {
        String line = write("sukaku", Puzzle.of(POSITION)).text();

        assertThat(puzzles(line.replaceAll("(.{81})", "$1\n"))).containsExactly(VALUES);
        assertThat(refusal("8" + line.substring(1))).contains("candidate 1 in r1c1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "line",
                "sukaku",
                "hodoku",
                "two-string",
                "exchange",
                "sudokuwiki",
                "sumocue",
                "fpuzzles",
                "sudokupad"
            })
    void aLineOrALinkWarnsOfARuleBesideOrAboveIt(String format) {
        String line = write(format, Puzzle.of(POSITION)).text().strip().replace('\n', ' ');

        for (String text : List.of(line + " # diagonal", "A diagonal one\n" + line)) {
            assertThat(only(text).warnings()).as(text).anyMatch(warning -> warning.contains("--rules diagonal"));
        }
    }

    @Test
    void warnsWhenWordsBesideAPuzzleNameARule() {
        assertThat(only(GIVENS + "\tanti-knight").warnings())
                .singleElement()
                .asString()
                .contains("--rules antiknight");
        assertThat(only("Thermo 3\n" + Samples.rows(GIVENS, "", ".")).warnings())
                .singleElement()
                .asString()
                .contains("'thermo'");
    }

    @Test
    void readsEveryPuzzleOfARow() {
        assertThat(puzzles("[\"" + GIVENS + "\", \"" + OTHER + "\"]")).containsExactly(GIVENS, OTHER);
        assertThat(puzzles(String.join(" ", GIVENS, OTHER, GIVENS, OTHER.substring(1), "# four")))
                .containsExactly(GIVENS, OTHER, GIVENS, "1: at column 247, found 80 cells, but a 9x9 puzzle has 81");
        assertThat(only(GIVENS + " " + OTHER).warnings())
                .singleElement()
                .asString()
                .contains("second grid");
    }

    @Test
    void theUsersBoxesAndRulesApplyToEveryFormat() {
        Position sparse = Position.parse("12" + ".".repeat(79));
        for (String format : Formats.everyStyle()) {
            String text = write(format, Puzzle.of(sparse).with(Puzzle.LEVEL, "ED=1.2/1.2/1.2"))
                    .text();
            Geometry geometry = only(text, new ReadOptions(null, "none", List.of(Rules.ANTIKING)))
                    .puzzle()
                    .position()
                    .geometry();

            assertThat(geometry.rules()).as(format).containsExactly(Rules.ANTIKING);
            assertThat(geometry.boxHeight()).as(format).isZero();
        }
    }
}
