package org.whydoku.plugins.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.plugins.formats.Formats.only;
import static org.whydoku.plugins.formats.Formats.puzzles;
import static org.whydoku.plugins.formats.Formats.read;
import static org.whydoku.plugins.formats.Formats.refusal;
import static org.whydoku.plugins.formats.Samples.GIVENS;
import static org.whydoku.plugins.formats.Samples.OTHER;
import static org.whydoku.plugins.formats.Samples.SOLUTION;
import static org.whydoku.plugins.formats.Samples.VALUES;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.io.Entry;
import org.whydoku.engine.io.ReadOptions;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;

/** Puzzles are found in other programs' JSON and XML, whatever the keys and the nesting. */
class CollectionTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'puzzles': [{'id': 'a', 'puzzle': '$P', 'solution': '$S'}]}",
                "{'data': {'daily': {'mission': '$P', 'win': '$S', 'seed': '1699999999999999'}}}",
                "{'newboard': {'grids': [{'value': $Pnested, 'solution': $Snested}], 'results': 1}}",
                "{'solved': $Sflat, 'start': $Pflat,}",
                "{'board': $Prows, 'answer': $Srows}",
                "{'givens': $Pnested, 'solution': $Snested}",
                "{'givens': 26, 'puzzle': '$P', 'solution': '$S'}",
                "{'quizzes': {'0': '$P'}, 'solutions': {'0': '$S'}}",
                "{'puzzles': ['$P'], 'solutions': ['$S'], 'count': 1}",
                "{'0': {'quizzes': '$P', 'solutions': '$S'}}",
                "{'columns': ['quizzes', 'solutions'], 'index': [0], 'data': [['$P', '$S']]}",
                "{'schema': {'fields': [{'name': 'index'}]}, 'data': [{'index': 0, 'q': '$P', 'a': '$S'}]}",
                "{'rows': [[7, '$P', '$S']]}",
                "[['$P', '$S']]",
                "[\n[$Pnested,\n$Snested]]",
                "<?xml version='1.0'?>\n<all><item><start>$P</start><end>$S</end></item></all>",
                "<sudoku level='easy'>\n<puzzle>$Pxml</puzzle><solution>$Sxml</solution></sudoku>",
            })
    void findsAPuzzleWithItsSolution(String document) {
        for (String blank : List.of("0", "\"\"", "null", "0.0", "\".\"")) {
            Puzzle puzzle = only(filled(document, blank)).puzzle();
            assertThat(puzzle.position()).isEqualTo(Samples.PUZZLE);
            assertThat(puzzle.solution().valuesText()).isEqualTo(SOLUTION);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'puzzles': ['$P', '$O']}",
                "{'easy': $Pnested, 'hard': $Onested}",
                "{'easy': ['$P'], 'hard': [$Oflat]}",
                "{'puzzle1': '$P', 'puzzle2': '$O'}",
                "{'a': {'givens': '$P', 'size': '9'}, 'b': {'givens': '$O', 'size': 9.0,}}",
                "['$P', '$O']",
                "[$Pflat, $Oflat]",
                "[{'cells': $Pplaced}, {'cells': $Oplaced}]",
                "<puzzles>\n<p>$Pxml</p>\n<p>$Oxml</p>\n</puzzles>",
                "$Pcolumn\n$Ocolumn",
            })
    void findsEachPuzzleInOrder(String document) {
        assertThat(puzzles(filled(document, "0"))).containsExactly(GIVENS, OTHER);
    }

    @Test
    void keepsThePlayersDigitsApart() {
        Position position = only("{\"current\": \"" + VALUES + "\", \"initial\": \"" + GIVENS + "\"}")
                .puzzle()
                .position();
        assertThat(position.givensText()).isEqualTo(GIVENS);
        assertThat(position.valuesText()).isEqualTo(VALUES);
        String cells = cells(
                VALUES,
                "",
                cell -> "<cell fixed='" + (GIVENS.charAt(cell) != '.') + "'>" + VALUES.charAt(cell) + "</cell>");
        assertThat(only("<sudoku>" + cells + "</sudoku>").puzzle().position()).isEqualTo(position);
    }

    @Test
    void readsATableOfCellsByColumnsAndSaysSo() {
        String table = IntStream.range(0, 9)
                .mapToObj(column -> IntStream.range(0, 9)
                        .mapToObj(row -> "\"" + row + "\":\"" + GIVENS.charAt(9 * row + column) + "\"")
                        .collect(Collectors.joining(",", "\"" + column + "\":{", "}")))
                .collect(Collectors.joining(",", "{", "}"));
        assertThat(puzzles(table)).containsExactly(GIVENS);
        assertThat(only(table).warnings()).singleElement().asString().contains("columns");
    }

    @Test
    void aBadPuzzleFailsAloneOnItsLine() {
        assertThat(puzzles("{\"list\": [\n\"" + GIVENS.substring(1) + "\",\n\"" + OTHER + "\"]}"))
                .satisfiesExactly(
                        bad -> assertThat(bad).startsWith("2: found 80 cells"),
                        good -> assertThat(good).isEqualTo(OTHER));
        assertThat(refusal(filled("{'easy': $Pnested}", "0").replaceFirst("0,", "")))
                .contains("row 1 of the grid has 8 cells instead of 9");
        assertThat(refusal(filled("{'cages': [{'sum': 3}], 'game': {'grid': '$P'}}", "0")))
                .contains("not supported: 'cages'");
        assertThat(refusal("<sudoku><title>None</title></sudoku>")).contains("has no puzzle");
        assertThat(refusal(filled("$Pcolumn\n0", "0"))).contains("82 lines");
    }

    @Test
    void aBrokenPuzzleIsNotReplacedByItsSolution() {
        assertThat(refusal(filled("{'puzzle': 'lost', 'solution': '$S'}", "0")))
                .contains("'lost' stands in the place of a puzzle");
        assertThat(puzzles(filled("{'puzzle': 'a', 'in':".repeat(60) + "'$P'" + "}".repeat(60), "0")))
                .containsExactly(GIVENS);
    }

    @Test
    void emptyLinesAreCellsInAColumnOfExactly81() {
        assertThat(puzzles(GIVENS.replaceAll("[.0-9]", "$0\n").replace(".", "")))
                .containsExactly(GIVENS);
    }

    @Test
    void readsHodokusSaveAsData() throws IOException {
        String values = cells(
                VALUES,
                "",
                cell -> entry(cell, "int", VALUES.substring(cell, cell + 1).replace('.', '0')));
        String fixed = cells(GIVENS, "", cell -> entry(cell, "boolean", "" + (GIVENS.charAt(cell) != '.')));
        String marks = entry(41, "short", "510") + entry(49, "short", "510") + entry(51, "short", "479");
        String xml = """
                <?xml version="1.0" encoding="UTF-8"?>
                <java version="17" class="java.beans.XMLDecoder">
                <object class="sudoku.Sudoku2"><void property="cells">%s</void><void property="fixed">%s</void>
                <void property="values"><array class="int" length="81">%s</array></void></object>
                <object class="no.such.Class"><void method="never"/></object></java>
                """.formatted(marks, fixed, values);
        assertThat(only(xml).puzzle().position()).isEqualTo(Samples.POSITION);
        Entry packed = read(zip(Map.of("SudokuData", xml)), ReadOptions.DETECT).get(0);
        assertThat(((Entry.Found) packed).puzzle().position()).isEqualTo(Samples.POSITION);
        assertThat(refusal(xml.replace("510", "999"))).contains("entry '41' of its 'cells'");
    }

    @Test
    void readsEachSheetOfAWorkbook() throws IOException {
        String grid = IntStream.range(0, 9)
                .mapToObj(row -> IntStream.range(0, 9)
                        .filter(column -> GIVENS.charAt(9 * row + column) != '.')
                        .mapToObj(column -> "<c r='" + (char) ('A' + column) + (row + 1) + "'><v>"
                                + GIVENS.charAt(9 * row + column) + "</v></c>")
                        .collect(Collectors.joining("", "<row r='" + (row + 1) + "'>", "</row>")))
                .collect(Collectors.joining());
        String table = "<row><c t='s'><v>0</v></c><c t='s'><v>1</v></c></row>"
                + "<row><c t='inlineStr'><is><t>x</t></is></c><c t='s'><v>2</v></c></row><row><c/><c><v>4E+76</v></c></row>";
        byte[] workbook = zip(Map.of(
                "xl/workbook.xml", "<workbook/>",
                "xl/sharedStrings.xml",
                        "<sst><si><t>title</t></si><si><r><t>puz</t></r><r><t>zle</t></r></si><si><t>" + OTHER
                                + "</t></si></sst>",
                "xl/worksheets/sheet1.xml", "<worksheet><sheetData/></worksheet>",
                "xl/worksheets/sheet2.xml", "<worksheet><sheetData>" + grid + "</sheetData></worksheet>",
                "xl/worksheets/sheet10.xml", "<worksheet><sheetData>" + table + "</sheetData></worksheet>"));
        assertThat(Formats.summary(read(workbook, ReadOptions.DETECT)))
                .satisfiesExactly(
                        first -> assertThat(first).isEqualTo(GIVENS),
                        second -> assertThat(second).isEqualTo(OTHER),
                        third -> assertThat(third).startsWith("3: a spreadsheet has rounded"));
        assertThat(Formats.summary(read(zip(Map.of("xl/workbook.xml", "<workbook/>")), ReadOptions.DETECT)))
                .singleElement()
                .asString()
                .contains("no sheet");
    }

    @Test
    void findsAGridAnywhereOnASheetOrSaysThatItCannot() throws IOException {
        assertThat(sheetWithMargins(GIVENS)).isEqualTo(GIVENS);
        assertThat(sheetWithMargins(GIVENS.substring(0, 72) + ".".repeat(9))).contains("could start in several places");
    }

    @Test
    void noCellOfASheetIsDroppedInSilence() throws IOException {
        assertThat(sheetOf("<row><c r='B1'><v>1</v></c><c r='A1'><v>2</v></c></row>"))
                .contains("'A1' is out of order");
        assertThat(sheetOf("<row><c r='XFD1'><v>1</v></c></row>")).contains("'XFD1' lies beyond");
        assertThat(sheetOf("<row r='2'><c><v>1</v></c></row>".repeat(2))).contains("row 2 twice");
        assertThat(sheetOf("<row><c><v>" + GIVENS + "</v></c><c r='XFD1'/></row>"))
                .isEqualTo(GIVENS);
    }

    @Test
    void emptyColumnsCountTowardsASheetsLimit() throws IOException {
        assertThat(sheetOf("<row><c r='ALL1'/></row>".repeat(20_000))).contains("limit of 64 MB");
    }

    private static String sheetWithMargins(String grid) throws IOException {
        String rows = Samples.rows(grid, "<row r='1{n}'><c/><c><v>", "</v></c><c><v>", "</v></c></row>", "");
        String title = "<row r='1'><c t='inlineStr'><is><t>Sunday puzzle</t></is></c></row>";
        return sheetOf(title + rows);
    }

    private static String sheetOf(String rows) throws IOException {
        String sheet = "<worksheet><sheetData>" + rows + "</sheetData></worksheet>";
        return String.join(
                "; ", Formats.summary(read(zip(Map.of("xl/worksheets/sheet1.xml", sheet)), ReadOptions.DETECT)));
    }

    @Test
    void aForgottenMarkCostsNoClue() {
        for (int clue = 0; clue < 81; clue++) {
            int[] masks = IntStream.range(0, 81).map(Samples.PUZZLE::candidates).toArray();
            int stale = Arrays.stream(Geometry.classic().peers(clue))
                    .filter(peer -> Digits.count(masks[peer]) > 1)
                    .findFirst()
                    .orElseThrow();
            if (Samples.PUZZLE.given(clue) != 0) {
                masks[stale] |= masks[clue];
                Entry.Found found =
                        only(cells(GIVENS, "", cell -> Digits.text(masks[cell]) + (cell % 9 == 8 ? "\n" : " ")));
                assertThat(new Counter(new Cancellation())
                                .count(found.puzzle().position().puzzle(), 2))
                        .isEqualTo(1);
                assertThat(found.puzzle().position().given(clue) == 0
                                || !found.warnings().isEmpty())
                        .isTrue();
            }
        }
    }

    @Test
    void aMisspeltOptionIsTold() {
        assertThat(only(GIVENS, Formats.setting("alfabet", "0-F")).warnings())
                .singleElement()
                .asString()
                .contains("'alfabet'", "alphabet");
        assertThat(only(GIVENS, Formats.setting("join", "no")).warnings())
                .singleElement()
                .asString()
                .contains("true or false");
        assertThat(only(GIVENS, Formats.setting("unsupported", "ignore")).warnings())
                .isEmpty();
    }

    private static String entry(int index, String type, String value) {
        return "<void index='" + index + "'><" + type + ">" + value + "</" + type + "></void>";
    }

    private static byte[] zip(Map<String, String> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private static String cells(String grid, String between, IntFunction<String> each) {
        return IntStream.range(0, grid.length())
                .mapToObj(each)
                .filter(cell -> !cell.isEmpty())
                .collect(Collectors.joining(between));
    }

    /** Puts the puzzle for $P, its solution for $S and another for $O, each in the shape that follows the letter. */
    private static String filled(String document, String blank) {
        String text = document.replace('\'', '"');
        for (Map.Entry<String, String> named :
                Map.of("$P", GIVENS, "$S", SOLUTION, "$O", OTHER).entrySet()) {
            String key = named.getKey();
            String grid = named.getValue();
            text = text.replace(
                            key + "nested",
                            "[" + Samples.rows(grid, "[", ",", "],", blank).replace("\n", "") + "]")
                    .replace(
                            key + "flat",
                            "[" + Samples.rows(grid, "", ",", ",", blank).replace("\n", "") + "]")
                    .replace(key + "rows", "[" + Samples.rows(grid, "\"", "", "\",", ".") + "]")
                    .replace(key + "xml", Samples.rows(grid, "<row><c>", "</c><c>", "</c></row>", ""))
                    .replace(key + "column", Samples.rows(grid, "\n", blank))
                    .replace(
                            key + "placed",
                            "["
                                    + cells(
                                            grid,
                                            ",",
                                            cell -> grid.charAt(cell) == '.'
                                                    ? ""
                                                    : "{\"value\":" + grid.charAt(cell) + ",\"col\":" + cell % 9
                                                            + ",\"row\":" + cell / 9 + "}")
                                    + "]")
                    .replace(key, grid);
        }
        return text;
    }
}
