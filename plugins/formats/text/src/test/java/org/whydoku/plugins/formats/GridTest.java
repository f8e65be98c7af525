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

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.io.Entry;

class GridTest {
    private static final String BARE = Samples.rows(GIVENS, "", ".");
    private static final String FRAMED = write("grid", Puzzle.of(PUZZLE)).text();
    private static final String TABS = Samples.rows(GIVENS, "\t", "");
    private static final String COMMAS = Samples.rows(GIVENS, ",", "");
    private static final String MARKS =
            write("pencilmarks", Puzzle.of(POSITION)).text().replaceAll("\\*(\\d)\\*", "$1");

    static Stream<String> waysToWriteAGrid() {
        String dashes = Samples.rows(GIVENS, "", "-").replaceAll("(...)(...)(...)", "$1 $2 $3");
        String table = "|:-:".repeat(9) + "|\n";
        String tableRows = Samples.rows(GIVENS, "| ", " | ", " |", " ");
        return Stream.of(
                BARE,
                FRAMED,
                TABS,
                COMMAS,
                dashes,
                BARE.replace('.', 'X'),
                BARE.replace("\n", "\n\n"),
                "9\n" + BARE,
                "2024-01-15\n" + BARE,
                "Puzzle 123\n" + BARE + "Rated 7.2 by 3 people\n",
                BARE.indent(4),
                BARE.replaceAll("(?m)^", "\t\t\t"),
                Samples.rows(GIVENS, " ", "_"),
                Samples.rows(GIVENS, " ", "*"),
                Samples.rows(GIVENS, " ", "?"),
                Samples.rows(GIVENS, ", ", "0"),
                Samples.rows(GIVENS, ";", ""),
                Samples.rows(GIVENS, "\"", "\",\"", "\"", ""),
                Samples.rows(GIVENS, "", ",", ",", ""),
                Samples.rows(GIVENS, ",,", ",", ",,", ""),
                Samples.rows(GIVENS, "", ".0,", ".0", "0"),
                Samples.rows(GIVENS, "", "E+00,", "E+00", "0"),
                FRAMED.replaceAll("(\\d)", "\u001b[1;34m$1\u001b[0m"),
                Samples.rows(GIVENS, "[", ", ", "]", "None"),
                Samples.rows(GIVENS, "\"", "", "\",", "0"),
                TABS.replaceAll("\t+\n", "\n"),
                "My grid,,,,,,,,\n,,,,,,,,\n" + COMMAS + ",,,,,,,,\n",
                ",,,,,,,,\n".repeat(2) + COMMAS + ",,,,,,,,\n".repeat(7),
                ",,,,,,,,\n".repeat(15) + COMMAS + ",,,,,,,,\n".repeat(40),
                "0,1,2,3,4,5,6,7,8\n" + COMMAS,
                "c1,c2,c3,c4,c5,c6,c7,c8,c9\n" + COMMAS,
                ",A,B,C,D,E,F,G,H,I\n" + Samples.rows(GIVENS, "{n},", ",", "", ""),
                "  1 2 3 4 5 6 7 8 9\n" + Samples.rows(GIVENS, "{n} ", " ", "", "."),
                "     1 2 3 4 5 6 7 8 9\n" + Samples.rows(GIVENS, "r{n} | ", " ", " | note 4", "."),
                "  1 2 3   4 5 6   7 8 9\n" + FRAMED + "  1 2 3   4 5 6   7 8 9\n",
                FRAMED.replace('.', ' '),
                FRAMED.replace('.', '-'),
                FRAMED.replace('|', '!'),
                FRAMED.replace("+-------+-------+-------+", "- - - - - - - - - - -"),
                FRAMED.replace('|', '│').replace('-', '─').replace('+', '┼').replace('.', '·'),
                FRAMED.replaceAll("(?m)^", "> > ").replace(' ', '\u00a0'),
                "```text\n" + FRAMED + "```\n",
                "Help![code]" + dashes.strip() + "[/code]Thanks",
                BARE.replaceAll("(...)(...)(...)", "$1|$2|$3")
                        .replaceFirst("((.*\n){3})((.*\n){3})", "$1---|---|---\n$3---|---|---\n"),
                "| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n" + table + tableRows,
                "|   ".repeat(9) + "|\n" + table + tableRows,
                tableRows.replaceFirst("\n", "\n" + table),
                "|   | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|-" + table
                        + Samples.rows(GIVENS, "| **{n}** | ", " | ", " |", " "),
                Samples.rows(GIVENS, "|", "|", "|", ""),
                tableRows.replaceAll("(?m)^(.{12})(.{12})", "$1|$2|").replace("\n", "\n+---+---+---+\n"),
                "board = [\n" + Samples.rows(GIVENS, "    [", ", ", "],  # row", "0") + "]\nsolve(board)\n",
                "int[][] grid = {" + Samples.rows(GIVENS, "new int[] {", ", ", "},", "0") + "};",
                "[" + Samples.rows(GIVENS, "[\"", "\",\"", "\"],", ".").replace("\n", "") + "]",
                "array([" + Samples.rows(GIVENS, " [", ". ", ".]", "0") + "])",
                "let grid = vec![" + Samples.rows(GIVENS, "vec![", ",", "],", "-1") + "];",
                "rows = (" + Samples.rows(GIVENS, "'", "", "',", ".") + ")",
                "[" + Samples.rows(GIVENS, "", ",\n", ",", "null") + "]");
    }

    @ParameterizedTest
    @MethodSource("waysToWriteAGrid")
    void readsAGridHoweverItIsWritten(String text) {
        assertThat(only(text).puzzle().position()).as(text).isEqualTo(PUZZLE);
    }

    @Test
    void aRowOfDashesIsEmptyWhereDashesAreBlanks() {
        String cells = ".".repeat(9) + GIVENS.substring(9, 72) + ".".repeat(9);

        assertThat(puzzles(Samples.rows(cells, "", "-"))).containsExactly(cells);
        assertThat(puzzles(Samples.rows(cells, "\t", ""))).containsExactly(cells);
        assertThat(puzzles("---------\n" + Samples.rows(cells, "", ".") + "---------\n"))
                .containsExactly(cells);
    }

    @Test
    void readsGridsThatTouchAndKeepsTheirTitles() {
        String other = Samples.rows(OTHER, "", "0");

        assertThat(puzzles(BARE + other + BARE)).containsExactly(GIVENS, OTHER, GIVENS);
        assertThat(read("Grid 01\n" + BARE + "Grid 02\n" + other))
                .extracting(entry -> ((Entry.Found) entry).puzzle().detail(Puzzle.TITLE))
                .containsExactly("Grid 01", "Grid 02");
    }

    @Test
    void namesTheLineAndThePlaceOfAFault() {
        assertThat(refusal(BARE.replace("..7...9..\n", "")))
                .isEqualTo("1: the grid has 8 rows of 9 cells, but needs 9 rows");
        assertThat(refusal(BARE + ".........\n")).startsWith("1: the grid has 10 rows");
        assertThat(refusal(FRAMED.replace("| 9 3 . |", "| 9 3 |")))
                .isEqualTo("8: row 6 of the grid has 8 cells instead of 9");
        assertThat(refusal("." + BARE)).isEqualTo("1: row 1 of the grid has 10 cells instead of 9");
        assertThat(refusal(BARE.replace("93..", "93O."))).startsWith("6: unknown symbol 'O' in r6c3");
        assertThat(refusal(BARE.replace("93..", "93$%"))).startsWith("6: unknown symbol '$' in r6c3");
        assertThat(refusal(BARE.replace("93..", "939."))).isEqualTo("6: 9 is given twice in row 6: r6c1 and r6c3");
        assertThat(refusal("about 3" + Samples.rows(GIVENS, ",", "0").substring(1)))
                .startsWith("1: 'about 3' in r1c1");
        assertThat(refusal(MARKS.replace("158", "155"))).contains("12: '155' in r9c3");
        assertThat(refusal("[" + Samples.rows(GIVENS, "[", ",", "],", "0").replace("9,3,", "9,") + "]"))
                .contains("row 6");
    }

    @Test
    void aShortGridDoesNotBorrowFromTheNext() {
        assertThat(puzzles(BARE.substring(10) + "\n" + Samples.rows(OTHER, "", ".")))
                .containsExactly("1: the grid has 8 rows of 9 cells, but needs 9 rows", OTHER);
    }

    @Test
    void refusesASpreadsheetWhoseGridCouldStartInTwoPlaces() {
        String emptyColumn = GIVENS.replaceAll(".(.{8})", ".$1");
        String emptyRow = ".".repeat(9) + GIVENS.substring(9);

        assertThat(refusal(Samples.rows(emptyColumn, "", ",", ",", ""))).contains("leave open where the grid starts");
        assertThat(refusal(Samples.rows(emptyRow, ",", "") + ",,,,,,,,\n")).contains("remove the empty rows");
        assertThat(read(TABS.strip())).noneMatch(Entry.Found.class::isInstance);
    }

    @Test
    void keepsEveryDigitOfMarkedCandidates() {
        String marked = MARKS.replace("14567", "4567-1")
                .replace(" 13 ", " *13 ")
                .replace(" 15 ", " a(1)5# ")
                .replace(" 16 ", " # 16^ ")
                .replaceFirst("(\\d) +\\|\n", "$1|  <- 3 links\n");
        Position read = only(marked + "(3=7)r1c2 - (7=5)r1c8 - (5=3)r4c8 => -3 r4c2")
                .puzzle()
                .position();

        assertThat(read.givensText()).isEqualTo(VALUES);
        assertThat(IntStream.range(0, 81).map(read::candidates))
                .containsExactlyElementsOf(
                        IntStream.range(0, 81).map(POSITION::candidates).boxed().toList());
    }

    @Test
    void aLoneDigitThatAPeerStillListsIsACandidate() {
        Position read = only(MARKS.replace("14567", "4")).puzzle().position();

        assertThat(read.value(30)).isZero();
        assertThat(read.candidates(30)).isEqualTo(Digits.of(4));
    }

    @Test
    void laterStatesBelongToThePuzzleBeforeThem() {
        String values = Samples.rows(VALUES, "", ".");

        assertThat(only(FRAMED + "\n\n" + values + "\n" + MARKS).puzzle().position())
                .isEqualTo(POSITION);
        assertThat(only(MARKS + "\n" + GIVENS).puzzle().position()).isEqualTo(POSITION);
        assertThat(only(GIVENS + "\n\n" + MARKS).puzzle().position()).isEqualTo(POSITION);
        Puzzle solved =
                only(BARE + "Solution:\n" + Samples.rows(SOLUTION, " ", ".")).puzzle();
        assertThat(solved.position()).isEqualTo(PUZZLE);
        assertThat(solved.solution().valuesText()).isEqualTo(SOLUTION);
        assertThat(Formats.summary(read(BARE + "\n" + values, Formats.setting("join", "false"))))
                .containsExactly(GIVENS, VALUES);
    }

    @Test
    void replaysTheMovesOfASavedGame() {
        Entry.Found found = only(BARE + "\nI008\nI093\nE41001\nC01002\nI014\n");

        assertThat(found.puzzle().position().valuesText()).startsWith("84..4....32");
        assertThat(Digits.text(found.puzzle().position().candidates(41))).isEqualTo("48");
        assertThat(found.warnings())
                .anyMatch(text -> text.contains("start with C"))
                .anyMatch(text -> text.contains("clashes"));
        assertThat(refusal(BARE + "\nI815\nI008\n")).contains("I815 on line 11", "00 to 80");
        assertThat(refusal(BARE + "\nI008\nI0x3\nE41001\n")).contains("I0X3 on line 12");
        assertThat(refusal(BARE + "\nI045\n")).contains("r1c5 is given as 4");
    }

    @Test
    void readsTheHeadersAndSectionsOfAnSdkFile() {
        Entry.Found found = only("#AAnna\n#H 28\n#DNo. 17\n[Puzzle]\n" + BARE + "[State]\n"
                + Samples.rows("84" + VALUES.substring(2), "", ".") + "[Colours]\n" + Samples.rows(OTHER, "", "0"));

        assertThat(found.puzzle().details()).isEqualTo(Map.of(Puzzle.AUTHOR, "Anna", Puzzle.TITLE, "No. 17"));
        assertThat(found.puzzle().position().givensText()).isEqualTo(GIVENS);
        assertThat(found.puzzle().position().valuesText()).isEqualTo("84" + VALUES.substring(2));
        assertThat(found.warnings()).hasSize(2).anyMatch(text -> text.contains("[Colours]"));
        assertThat(only("#Another one\n" + BARE).puzzle().detail(Puzzle.AUTHOR)).isEmpty();
    }

    @Test
    void readsEachAlphabetOfALargeGrid() {
        String cells = "19AG...." + ".".repeat(12) + "G1" + ".".repeat(233) + "5";
        String fromZero = cells.replace('1', '0')
                .replace('5', '4')
                .replace('9', '8')
                .replace('A', '9')
                .replace('G', 'F');
        String letters = cells.replace('G', 'P')
                .replace('A', 'J')
                .replace('1', 'A')
                .replace('9', 'I')
                .replace('5', 'E');
        String numbers = Samples.rows(cells, " ", "0").replace("A", "10").replace("G", "16");

        for (String text : List.of(
                Samples.rows(cells, "", "0"),
                Samples.rows(fromZero, " ", "."),
                Samples.rows(letters.toLowerCase(Locale.ROOT), "", "-"),
                numbers)) {
            assertThat(puzzles(text)).as(text).containsExactly(cells);
        }
        assertThat(only(Samples.rows(fromZero, "", ".")).warnings())
                .singleElement()
                .asString()
                .contains("0-F");
        assertThat(refusal(numbers.replaceFirst("16", "17"))).contains("'17' in r1c4");
    }

    @Test
    void sixteenSmallPuzzlesAreNoLargeGrid() {
        assertThat(puzzles("..3.13....4....2\n".repeat(16))).hasSize(16).containsOnly("..3.13....4....2");
    }

    @Test
    void aLayoutBelowAGridMakesItAJigsaw() {
        String layout = IntStream.of(Samples.staircase(9))
                .mapToObj(region -> "" + (char) ('A' + region))
                .collect(Collectors.joining());
        String cells = "1" + ".".repeat(18) + "1" + ".".repeat(61);
        Position jigsaw = only(Samples.rows(cells, "", ".") + "\n" + Samples.rows(layout, "", ""))
                .puzzle()
                .position();

        assertThat(jigsaw.geometry())
                .isEqualTo(Geometry.builder(9).regions(Samples.staircase(9)).build());
        assertThat(jigsaw.given(19)).isEqualTo(1);
    }

    @Test
    void proseWithNumbersIsNoPuzzle() {
        assertThat(refusal("Released 12.03.2024\n1 2 3 4 5 6 7 8 9\n555 123 456\ncall f(1, 2, 3, 4)\n"))
                .contains("no puzzle found");
    }
}
