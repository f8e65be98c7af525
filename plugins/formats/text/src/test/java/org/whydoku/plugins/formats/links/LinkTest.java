package org.whydoku.plugins.formats.links;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.plugins.formats.Formats.only;
import static org.whydoku.plugins.formats.Formats.puzzles;
import static org.whydoku.plugins.formats.Formats.refusal;
import static org.whydoku.plugins.formats.Samples.GIVENS;
import static org.whydoku.plugins.formats.Samples.POSITION;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;
import org.whydoku.engine.io.Entry;

public class LinkTest {
    private static final String CELLS =
            "\"size\":4,\"grid\":[[{\"value\":1,\"given\":true},{\"centerPencilMarks\":[2,3]},{},{}],"
                    + "[{\"value\":4},{},{},{}],[{},{},{},{}],[{},{},{},{}]]";
    private static final String PAD =
            "ce:[[,,{v:3},],[{v:1},{v:3},,],[,,{v:4},],[,,,{v:2}]],re:[[[0,0],[0,1],[1,0],[1,1]],"
                    + "[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]]";
    private static final String S9B =
            "S9B0h0z872t042b378j7r0n020n092b065v050d0g1706080z03027n7n17080z3v029n1f030z170f07174n"
                    + "4a09434l09030b1v5e434304070f0743030i054b02430n09041f4z0b050743020z4j2j5v630cb706";
    private static final String PACKED =
            "8012ha560h4262i2ga0a050ag14221c2110g401i2181120905g2g21i81127i05ki2209121i20411i9a8g"
                    + "g18296g1090432b082820h4120418209g0118i05820ag10h22a2041141820512924ic2ci08o221";

    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {"a IZA=", "aaaa IY5A", "abababab IYI15I==", "{\"size\":4} N4IgzglgXgpiBcAWAvkA", "€ jUEQ"})
    void compressesAsTheOriginalLibraryDoes(String text, String packed) {
        assertThat(LzString.compress(text)).isEqualTo(packed);
        assertThat(LzString.expand(packed).text()).isEqualTo(text);
    }

    @Test
    void expandsWhatItCompresses() {
        Random random = new Random(3);
        for (int round = 0; round < 300; round++) {
            int kinds = 1 + random.nextInt(8);
            String text = random.ints(random.nextInt(400), 0, kinds)
                    .mapToObj(index -> "ab{€\"ü数\0".substring(index, index + 1))
                    .collect(Collectors.joining());
            assertThat(LzString.expand(LzString.compress(text)).text()).isEqualTo(text);
        }
    }

    @Test
    void refusesDataThatUnpacksWithoutEnd() {
        StringBuilder bits = new StringBuilder("00" + "10000110");
        for (int next = 4; next < 4000; next++) {
            bits.append(new StringBuilder(Integer.toBinaryString(next)).reverse());
        }
        StringBuilder payload = new StringBuilder();
        for (int at = 0; at + 6 <= bits.length(); at += 6) {
            payload.append(LzString.ALPHABET.charAt(Integer.parseInt(bits.substring(at, at + 6), 2)));
        }

        assertThat(refusal("https://www.f-puzzles.com/?load=" + payload)).contains("limit of 4 MB");
    }

    @Test
    void readsALinkAsMailAndBrowsersPassItOn() {
        String link = fpuzzles(",\"title\":\"Übung – 17 ÿÿÿ ????\"");
        String payload = link.substring(link.indexOf('=') + 1);
        assertThat(payload).contains("+");

        for (String text : List.of(
                link,
                "See <" + link + ">, it is nice.",
                link.replace("+", "%2B"),
                link.replace('+', ' '),
                link.replaceAll("(.{60})", "$1\n") + "\nThanks",
                "[" + link + "](" + link + ")",
                payload,
                "https://beta.sudokupad.app/fpuzzles" + payload + "?setting-nogrid=1",
                "sudokupad.app/?puzzleid=fpuz" + payload,
                "https://app.crackingthecryptic.com/sudoku/fpuzzles" + payload)) {
            Puzzle puzzle = only(text).puzzle();
            assertThat(puzzle.position().givensText()).isEqualTo("1...............");
            assertThat(puzzle.position().valuesText()).isEqualTo("1...4...........");
            assertThat(puzzle.detail(Puzzle.TITLE)).startsWith("Übung – 17");
        }
    }

    @Test
    void restoresASlashThatAServerDropped() {
        String link = IntStream.range(0, 5000)
                .mapToObj(number -> "https://sudokupad.app/scl"
                        + LzString.compress("{metadata:{t:'\uffff" + number + "'}," + PAD + "}"))
                .filter(text -> text.lastIndexOf("//") > 10)
                .findFirst()
                .orElseThrow();

        assertThat(puzzles(link.substring(0, 10) + link.substring(10).replaceFirst("//", "/")))
                .containsExactly("..3.13....4....2");
    }

    @Test
    void refusesARuleByName() {
        assertThat(refusal(fpuzzles(",\"chessknight\":[{\"lines\":[]}],\"negative\":[\"odd\"]")))
                .contains("'chessknight', the negative 'odd'");
        assertThat(refusal(pad(",global:['antiqueen']"))).contains("'antiqueen'");
        assertThat(refusal("https://www.sudokuwiki.org/jigsaw.aspx?shape=3&bd=" + GIVENS))
                .contains("jigsaw.aspx");
        assertThat(refusal("https://www.sudokuwiki.org/sudoku.htm?bd=X" + S9B.substring(1)))
                .contains("'X9B'");
        assertThat(only(fpuzzles(",\"thermometer\":[],\"antiknight\":false")).warnings())
                .isEmpty();
    }

    @Test
    void refusesALinkWithoutItsPuzzle() {
        assertThat(refusal("https://sudokupad.app/a1b2c3d4e5")).contains("copy the long link");
        assertThat(refusal("https://f-puzzles.com/?id=yabcdef")).contains("copy the long link");
        assertThat(refusal(fpuzzles("").substring(0, 90))).contains("cut off");
        assertThat(refusal("https://www.sudokuwiki.org/sudoku.htm?bd=" + S9B.substring(0, 100)))
                .contains("97 characters");
        assertThat(puzzles("See https://www.sudokuwiki.org/X_Wing and https://sudokupad.app/\n" + GIVENS))
                .containsExactly(GIVENS);
    }

    @Test
    void readsSudokuPadsOwnJson() {
        Entry.Found found = only(pad(",ca:[{v:'title: Sam\\'s \"X\"'}],u:[{ct:[0.5,0.5],w:0.2,r:t,c2:#0}]"));
        Position crossed =
                only(pad(",l:[{wp:[[0,0],[4,4]]},{wp:[[4,0],[0,4]]}]")).puzzle().position();

        assertThat(found.puzzle().position()).isEqualTo(Position.parse("..3.13....4....2"));
        assertThat(found.puzzle().detail(Puzzle.TITLE)).isEqualTo("Sam's \"X\"");
        assertThat(found.warnings()).singleElement().asString().contains("not recognized and left out");
        assertThat(crossed.geometry().rules()).containsExactly(Rules.DIAGONAL);
    }

    @Test
    void readsShortCodes() {
        Puzzle flagged = only("https://sudokupad.app/scf1" + "o".repeat(13) + "A*xwtTwo**%20%C3%9C*aSam")
                .puzzle();

        assertThat(puzzles("https://sudokuexchange.com/play/?s=UsCJGZ6I3WSMXbT9r4HHDFM9Y5HqA6&d=4, or"
                        + " https://sudokuexchange.com/play/?s=" + "0".repeat(80) + "1."))
                .containsExactly(GIVENS, ".".repeat(80) + "1");
        assertThat(only("https://sudokupad.app/scf1" + "o".repeat(13) + "Axw")
                        .puzzle()
                        .position())
                .isEqualTo(flagged.position());
        assertThat(flagged.position().geometry().rules()).containsExactly(Rules.DIAGONAL, Rules.WINDOKU);
        assertThat(flagged.details()).isEqualTo(Map.of(Puzzle.TITLE, "Two* Ü", Puzzle.AUTHOR, "Sam"));
    }

    @Test
    void readsSudokuWikisStringsAloneOrInALink() {
        String page = "https://www.sudokuwiki.org/sudoku.htm?bd=";
        for (String text : List.of(
                S9B, PACKED, "Here: " + page + S9B + ".", page + PACKED, (page + S9B).replaceAll("(.{72})", "$1\n"))) {
            assertThat(only(text).puzzle().position()).isEqualTo(POSITION);
        }
        assertThat(puzzles(page + GIVENS.replace('.', '0') + ".")).containsExactly(GIVENS);
    }

    /** Returns a link whose JSON, in SudokuPad's own form or in f-puzzles', has been changed before it was compressed. */
    public static String sudokuPadLink(boolean own, UnaryOperator<String> change) {
        String json = own
                ? "{" + PAD
                        + ",ca:[{v:'title: A'},{ce:[[0,0],[0,1]]}],l:[{wp:[[0,0],[1,4]]}],metadata:{solution:'2431132432414132'}}"
                : "{" + CELLS + ",\"extraregion\":[{\"cells\":[\"R1C1\",\"R1C2\"]}],\"solution\":[1,2,3,4]}";
        return "https://sudokupad.app/" + (own ? "scl" : "fpuzzles") + LzString.compress(change.apply(json));
    }

    /** Returns the JSON inside a SudokuPad link. */
    public static String unpacked(String link) {
        return LzString.expand(
                        URLDecoder.decode(link.substring(link.indexOf("N4I")).strip(), StandardCharsets.UTF_8))
                .text();
    }

    private static String fpuzzles(String more) {
        return "https://www.f-puzzles.com/?load=" + LzString.compress("{" + CELLS + more + "}");
    }

    private static String pad(String more) {
        return "https://sudokupad.app/scl" + LzString.compress("{" + PAD + more + "}");
    }
}
