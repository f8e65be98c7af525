package org.whydoku.plugins.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.whydoku.plugins.formats.Formats.only;
import static org.whydoku.plugins.formats.Formats.read;
import static org.whydoku.plugins.formats.Formats.refusal;
import static org.whydoku.plugins.formats.Formats.write;
import static org.whydoku.plugins.formats.Samples.GIVENS;
import static org.whydoku.plugins.formats.Samples.SOLUTION;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;
import org.whydoku.engine.io.Entry;
import org.whydoku.engine.io.ReadOptions;
import org.whydoku.plugins.formats.links.LinkTest;

/** Constraints in f-puzzles' data, and what the writers do with them. */
class FpuzzlesTest {
    /** A key as f-puzzles writes it, and the clues that it stands for. */
    static final String KEYS = """
            killercage:[{cells:['R1C1','R1C2'],value:'7'},{cells:['R3C3','R4C4']}] | cage 11 12 sum=7; cage 33 44
            extraregion:[{cells:['R1C1','R9C9']}] | extra-region 11 99
            difference:[{cells:['R1C1','R1C2']},{cells:['R2C1','R2C2'],value:4}] | kropki 11 12; kropki 21 22 value=4
            ratio:[{cells:['R1C1','R1C2']}],negative:['ratio'] | kropki 11 12 dot=black; negative-ratio
            xv:[{cells:['R1C1','R1C2'],value:'v'},{cells:['R2C1','R2C2']}],negative:['xv'] | xv 11 12 sum=5; negative-xv
            nonconsecutive:true,antiking:true | antiking; nonconsecutive
            arrow:[{cells:['R1C1'],lines:[['R1C1','R2C2','R3C3'],['R1C1','R2C1','R3C1'],[]]}] | arrow 11 22 33; arrow 11 21 31
            arrow:[{cells:['R1C1','R1C2'],lines:[['R1C2','R2C3','R3C4']]}] | arrow 11 12 23 34 bulb=2
            thermometer:[{lines:[['R2C2','R1C1'],['R2C2','R3C3']]}] | thermometer 22 11; thermometer 22 33
            slowthermometer:[{lines:[['R2C2','R1C1']]}] | slow-thermometer 22 11
            palindrome:[{lines:[['R3C3','R4C4']]}] | palindrome 33 44
            betweenline:[{lines:[['R1C1','R1C2','R1C3']]}] | between 11 12 13
            lockout:[{lines:[['R1C1','R1C2','R1C3']]}] | lockout 11 12 13
            doublearrow:[{lines:[['R3C3','R4C4','R5C5']]}] | double-arrow 33 44 55
            renban:[{lines:[['R1C1','R1C2']]}] | renban 11 12
            whispers:[{lines:[['R1C1','R1C2']],value:'4'}] | whisper 11 12 difference=4
            regionsumline:[{lines:[['R1C2','R1C3','R1C4']]}] | region-sum 12 13 14
            entropicline:[{lines:[['R1C1','R1C2']]}] | entropic 11 12
            modularline:[{lines:[['R1C1','R1C2']]}] | modular 11 12
            zipperline:[{lines:[['R1C1','R1C2','R1C3']]}] | zipper 11 12 13
            nabner:[{lines:[['R1C1','R1C2']]}] | nabner 11 12
            odd:[{cell:'R1C1'}],even:[{cell:'R1C2'}] | odd 11; even 12
            maximum:[{cell:'R1C1'}],minimum:[{cell:'R5C5'}] | maximum 11; minimum 55
            clone:[{cells:['R1C1','R1C2'],cloneCells:['R5C5','R5C6']}] | clone 11 12 55 56
            quadruple:[{cells:['R3C3','R3C4','R4C3','R4C4'],values:[1,1,7]}] | quadruple 33 34 43 44 digits=1_1_7
            sandwichsum:[{cell:'R2C0',value:'0'},{cell:'R3C0'}] | sandwich 21 22 23 24 25 26 27 28 29 sum=0
            xsum:[{cell:'R10C2',value:'10'}] | x-sum 92 82 72 62 52 42 32 22 12 sum=10
            skyscraper:[{cell:'R1C10',value:'3'}] | skyscraper 19 18 17 16 15 14 13 12 11 count=3
            littlekillersum:[{cell:'R0C3',direction:'DL',value:'5'}] | little-killer 12 21 sum=5
            littlekillersum:[{cell:'R2C0',direction:'UR',value:'5'}] | little-killer 11 beside=row sum=5
            rowindexer:[{cells:['R1C1','R1C2']}] | row-indexer 11; row-indexer 12
            columnindexer:[{cells:['R1C1']}],boxindexer:[{cells:['R5C5']}] | column-indexer 11; box-indexer 55
            'diagonal+':true | single-diagonal 91 82 73 64 55 46 37 28 19
            'diagonal+':true,'diagonal-':true,disjointgroups:true | diagonal; disjoint
            """;

    static Stream<String> keys() {
        return KEYS.lines();
    }

    static String json(String givens, String more) {
        String rows = Samples.rows(givens, "[", ",", "],", "{}").replaceAll("\\d", "{given:true,value:$0}");
        return "{size:9,grid:[" + rows.replace("\n", "") + "]," + more + "}";
    }

    private static String json(String more) {
        return json(".".repeat(81), more);
    }

    @ParameterizedTest
    @MethodSource("keys")
    void readsEachKeyAndWritesItBack(String row) {
        String[] columns = row.split(" \\| ", -1);
        ReadOptions unchecked = Formats.setting("check", "none");
        Puzzle puzzle = only(json(columns[0]), unchecked).puzzle();
        assertThat(Clues.of(puzzle)).isEqualTo(columns[1]);
        for (String format : List.of("json", "fpuzzles", "sudokupad", "sudokupad:scl", "sudokupad:json")) {
            Entry.Found back = only(write(format, puzzle).text(), unchecked);
            assertThat(Clues.of(back.puzzle()).split("; "))
                    .as(format)
                    .containsExactlyInAnyOrder(columns[1].split("; "));
            assertThat(back.warnings()).as(format).isEmpty();
        }
    }

    @Test
    void everyOtherFormatRefusesConstraints() {
        for (String format : Formats.everyStyle()) {
            if (!format.matches("(json|fpuzzles|sudokupad).*")) {
                assertThatThrownBy(() -> write(format, Clues.puzzle("cage 11 12 sum=7")))
                        .hasMessageContaining("cannot hold the puzzle's constraints (cage)");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"sum 11 44 sum=8", "relation 11 12 pairs=1-2_2-4", "modular 11 12 modulus=2"})
    void aClueWithoutAKeyIsRefusedForFpuzzlesAndDrawnForSudokuPad(String clue) {
        assertThatThrownBy(() -> write("fpuzzles", Clues.puzzle(clue))).hasMessageContaining("has no key for the");
        String link = write("sudokupad", Clues.puzzle(clue)).text();
        assertThat(link).startsWith("https://sudokupad.app/scl");
        assertThat(Clues.of(link)).isEqualTo(clue);
    }

    @Test
    void anInequalityBecomesAThermometer() {
        assertThat(Clues.of(write("fpuzzles", Clues.puzzle("inequality 11 12")).text()))
                .isEqualTo("thermometer 12 11");
    }

    @Test
    void writesWhatSudokuPadCanShow() {
        Position knights = Position.builder(
                        Geometry.builder(9).rules(List.of(Rules.ANTIKNIGHT)).build())
                .givenCandidates(0, Digits.of(2) | Digits.of(7))
                .build();
        Formats.Written written = write("sudokupad", Puzzle.of(knights));
        assertThat(written.warnings()).singleElement().asString().contains("as pencil marks");
        assertThat(LinkTest.unpacked(written.text())).contains("\"centerPencilMarks\":[2,7]", "a knight's move apart");
        assertThat(LinkTest.unpacked(
                        write("sudokupad", Clues.puzzle("renban 11 12")).text()))
                .contains("\"line\":[{\"lines\":[[\"R1C1\",\"R1C2\"]]");

        Position large = Position.builder(Geometry.of(16)).build();
        Formats.Written unsolved = write("sudokupad", Puzzle.of(large).withSolution(large));
        assertThat(LinkTest.unpacked(unsolved.text())).doesNotContain("solution");
        assertThat(unsolved.warnings()).singleElement().asString().contains("no digit above 9");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            killercage:[{cells:['R1C1','R1C2'],value:'72'}] | the 72 cage at r1c1 cannot be filled
            killercage:[{cells:['R1C1','R1C2'],value:'<9'}] | at r1c1 needs a whole number
            thermometer:[{lines:[['R1C9','R1C10']]}] | a 'thermometer' has the cell R1C10
            odd:[{cell:'A1'}] | a cell of 'odd' is named as in R1C2
            sandwichsum:[{cell:'R2C2',value:'5'}] | the 'sandwichsum' at R2C2
            clone:[{cells:['R1C1'],cloneCells:[]}] | a 'clone' has 1 cells
            """)
    void namesAMalformedClue(String key, String message) {
        assertThat(refusal(json(key))).contains(message);
    }

    @Test
    void leavesAMalformedClueOutOnlyIfAsked() {
        Entry.Found found = only(
                json(GIVENS, "killercage:[{cells:['R1C1','R1C2'],value:'72'}],even:[{cell:'R1C1'}]"),
                Formats.setting("unsupported", "ignore"));
        assertThat(Clues.of(found.puzzle())).isEqualTo("even 11");
        assertThat(found.warnings()).singleElement().asString().contains("different puzzle", "72 cage");
    }

    @Test
    void saysThatARuleIsProbablyMissingOrDifferent() {
        Entry.Found right =
                only(json(GIVENS, "ruleset:'Squares are even.',even:[{cell:'R1C1'}],solution:'" + SOLUTION + "'"));
        assertThat(right.warnings()).isEmpty();
        assertThat(right.puzzle().detail(Puzzle.RULES)).isEqualTo("Squares are even.");
        assertThat(right.puzzle().solution().valuesText()).isEqualTo(SOLUTION);

        assertThat(only(json(GIVENS, "odd:[{cell:'R1C1'}],solution:'" + SOLUTION + "'"))
                        .warnings())
                .satisfiesExactly(
                        carried -> assertThat(carried).contains("carries breaks the", "r1c1", "missing or different"),
                        counted -> assertThat(counted).contains("no solution", "missing or different"));
        assertThat(only(json("ruleset:'Ask the setter.'")).warnings())
                .singleElement()
                .asString()
                .contains("several solutions");
        assertThat(only(write("json", Clues.puzzle("odd 11")).text()).warnings())
                .isEmpty();
    }

    @Test
    void checksTheFirstPuzzlesOfAListAndSaysSo() {
        String list = (json("odd:[{cell:'R1C1'}]") + "\n").repeat(22);
        assertThat(((Entry.Found) read(list).get(20)).warnings())
                .singleElement()
                .asString()
                .contains("check=all");
        assertThat(((Entry.Found) read(list, Formats.setting("check", "all")).get(21)).warnings())
                .singleElement()
                .asString()
                .contains("several solutions");
    }

    @Test
    void takesALineDrawnByHandOnlyForARuleThatTheWordsName() {
        String line = "line:[{lines:[['R1C1','R1C2']],outlineC:'#E100FF'}]";
        assertThat(Clues.of(json(line))).isEmpty();
        assertThat(Clues.of(json(line + ",ruleset:'Purple lines are renbans.'")))
                .isEqualTo("renban 11 12");
        assertThat(only(json(line + ",nabner:[{lines:[['R1C2','R1C1']]}]"))
                        .puzzle()
                        .drawings())
                .isEmpty();
    }

    @Test
    void regionsThatLeaveCellsOutStillHold() {
        Puzzle puzzle = only(json("").replaceFirst("\\{}", "{region:null}")).puzzle();
        Geometry grid = puzzle.position().geometry();
        assertThat(List.of(grid.sees(0, 10), grid.sees(1, 9), grid.sees(30, 40)))
                .containsExactly(false, true, true);
    }
}
