package org.whydoku.app.command.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.app.testing.Result;
import org.whydoku.app.testing.Whydoku;
import org.whydoku.engine.json.JsonValue;

/** The commands solve, count and diagnose, and the canonical form. */
class SearchCommandsIT {
    private static final String PUZZLE =
            "....381..71.9....5..9.5...32.7........8...5........8.61...7.9..5....6.78..684....";
    private static final String SOLUTION =
            "645738192713924685829651743267185439938462517451397826182573964594216378376849251";
    // The 3 of r3c9 as a 4, which repeats no digit.
    private static final String UNSOLVABLE = PUZZLE.substring(0, 26) + "4" + PUZZLE.substring(27);
    private static final String RECTANGLE = "..343412..434321";

    private Whydoku whydoku;

    @BeforeEach
    void start(@TempDir Path home) {
        whydoku = new Whydoku(home);
    }

    @Test
    void everyPuzzleOfAMixedListGetsItsLine() {
        String list = String.join("\n", PUZZLE, UNSOLVABLE, "11" + PUZZLE.substring(2), ".".repeat(81), RECTANGLE);

        Result counts = whydoku.feed(list, "count", "-", "--threads", "2").exits(1);
        Result solutions = whydoku.feed(list, "solve", "-", "--threads", "2").exits(1);

        assertThat(counts.lines()).containsExactly("1", "0", "error", "1000+", "2");
        assertThat(counts.err()).contains("line 3: 1 is given twice in row 1");
        assertThat(solutions.lines()).hasSize(5).startsWith(SOLUTION, "none", "error");
    }

    @Test
    void removedCandidatesSukakuCluesAndRulesAllCount() {
        String empty = "{\"givens\":\"" + ".".repeat(16) + "\"";
        String firstIsOne = ":[\"1\"" + ",\"1234\"".repeat(15) + "]}";
        String list = String.join(
                "\n",
                empty + "}",
                empty + ",\"candidates\"" + firstIsOne,
                empty + ",\"givenCandidates\"" + firstIsOne.replace("\"1\"", "\"12\""),
                empty + ",\"rules\":[\"diagonal\"]}",
                empty + ",\"boxes\":null}");

        assertThat(whydoku.feed(list, "count", "-").exits(0).lines()).containsExactly("288", "72", "144", "48", "576");
    }

    @Test
    void aTimeLimitEndsOnePuzzleAndNotTheRun() {
        String list = ".".repeat(81) + "\n" + PUZZLE;

        Result result = whydoku.feed(
                list, "count", "-", "--limit", "" + Long.MAX_VALUE, "--timeout", "0.5", "--format", "json");

        assertThat(result.exits(1).lines())
                .containsExactly(
                        "{\"error\":\"the time limit of 0.5 s was reached\",\"line\":1}",
                        "{\"version\":1,\"puzzle\":\"" + PUZZLE + "\",\"solutions\":1,\"limitReached\":false}");
    }

    @Test
    void aMistypedClueIsFound() {
        String text = whydoku.run("diagnose", UNSOLVABLE).exits(0).out();

        assertThat(text).contains("has no solution", "A smallest set of clues that clash", "r3c9=3 instead of 4");
    }

    @Test
    void aMistypedClueIsFoundAlsoIfItRepeatsADigit() {
        String typed = "....331" + PUZZLE.substring(7);
        String asGrid = typed.replaceAll("(.{9})", "$1\n");

        for (String input : List.of(typed, asGrid, "{\"givens\":\"" + typed + "\"}")) {
            assertThat(whydoku.feed(input, "diagnose", "-").exits(0).out())
                    .startsWith(typed)
                    .contains("clues that clash (2):\n  r1c5=3, r1c6=3\n", "r1c6=8 instead of 3");
        }
    }

    @Test
    void severalSolutionsShowTheCellsThatDifferAndTheCluesThatWouldDecide() {
        JsonValue json = JsonValue.parse(
                whydoku.run("diagnose", RECTANGLE, "--format", "json").exits(0).out());

        assertThat(json.get("solutions").numberOr(0)).isEqualTo(2);
        assertThat(json.get("trueCandidates").items().stream().map(JsonValue::text))
                .containsExactly("12", "12", "3", "4", "3", "4", "1", "2", "12", "12", "4", "3", "4", "3", "2", "1");
        assertThat(json.get("differingCells").items()).hasSize(4);
        assertThat(json.get("repairs").items())
                .filteredOn(repair -> !repair.has("was"))
                .hasSize(8);
        assertThat(json.get("incomplete").items()).isEmpty();
    }

    @Test
    void aProperPuzzleIsDescribedInEitherLanguage() {
        assertThat(whydoku.run("diagnose", PUZZLE).exits(0).out())
                .contains("Clues: 26. Symmetry: rotational", "exactly one solution:\n  " + SOLUTION);
        assertThat(whydoku.run("diagnose", PUZZLE, "--lang", "de").exits(0).out())
                .contains("Lösung", SOLUTION);
    }

    @Test
    void isomorphsShareOneCanonicalForm() {
        String turned = new StringBuilder(PUZZLE).reverse().toString();
        String renamed = PUZZLE.replace('1', 'x').replace('2', '1').replace('x', '2');

        List<String> forms = whydoku.feed(
                        String.join("\n", PUZZLE, turned, renamed, Whydoku.EASY), "convert", "-", "--canonical")
                .exits(0)
                .lines();

        assertThat(forms.subList(0, 3)).containsOnly(forms.get(0));
        assertThat(forms.get(3)).isNotEqualTo(forms.get(0));
    }
}
