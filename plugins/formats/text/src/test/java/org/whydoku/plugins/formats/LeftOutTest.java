package org.whydoku.plugins.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.plugins.formats.DrawingTest.pad;
import static org.whydoku.plugins.formats.Formats.only;
import static org.whydoku.plugins.formats.Formats.refusal;
import static org.whydoku.plugins.formats.Samples.OTHER;

import java.io.IOException;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.engine.io.Entry;

/** Whatever may be a rule or a mark is read, refused or warned of. */
class LeftOutTest {
    private static final String SPARSE = "1" + ".".repeat(79) + "2";
    private static final String JIGSAW = "AAABCABBCCDBCDDD";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'puzzle':'$P','diagonal':true}                   | the field 'diagonal'
            {'anti_knight':1,'all':[{'puzzle':'$P'}]}         | the field 'anti_knight'
            {'puzzle':'$P','type':'Killer'}                   | say 'killer'
            {'puzzle':'$P','title':'Anti-King 3'}             | --rules antiking
            <sudoku type='thermo'><grid>$P</grid></sudoku>    | say 'thermo'
            puzzle,thermos/$P,r1c3-r1c4                       | the field 'thermos'
            puzzle,windoku/$P,yes                             | the field 'windoku'
            puzzle,type/$P,renban                             | say 'renban'
            puzzle,comment/$P,Sudoku X                        | --rules diagonal
            <opensudoku><name>Sudoku X</name><game data='$P'></game></opensudoku> | --rules diagonal
            """)
    void aFieldThatMayBeARuleIsWarnedOf(String text, String warning) {
        assertThat(only(filled(text)).warnings()).singleElement().asString().contains(warning);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'puzzle':'$P','diagonal':false,'num_cages':0.0,'arrows':NaN,'type':'classic'}",
                "{'puzzle':'$P','diagonal':true,'rules':['diagonal']}",
                "{'givens':'$P','size':9,'antiknight':false}",
                "puzzle,thermos,diagonal,type/$P,,0,daily"
            })
    void butNotOneThatSaysNothingNew(String text) {
        assertThat(only(filled(text)).warnings()).isEmpty();
    }

    @Test
    void aKeyOfDrawnRulesOrAStrayRuleInAPositionRefuses() {
        assertThat(refusal(filled("{'puzzle':'$P','renban':[[2,3]]}"))).contains("not supported: 'renban'");
        assertThat(refusal(filled("{'givens':'$P','size':9,'antiKnight':true}")))
                .contains("antiKnight", "belongs in \"rules\"");
        assertThat(refusal(filled("{'givens':'$P','size':9,'nonconsecutive':true}")))
                .contains("belong in \"constraints\"");
    }

    @Test
    void theRulesOfARecordHoldBesideALayoutInItsPuzzlesField() {
        Geometry geometry = geometryOf("puzzle,rules\n1" + ".".repeat(14) + "2" + JIGSAW + ",diagonal");

        assertThat(geometry.hasRegions()).isTrue();
        assertThat(geometry.rules()).containsExactly("diagonal");
    }

    @Test
    void whatCellsSayBesideTheirDigitIsNotLost() {
        Geometry jigsaw = geometryOf(cells(cell -> "'region':'" + JIGSAW.charAt(cell) + "'"));

        assertThat(IntStream.range(0, 16).filter(cell -> jigsaw.region(cell) == jigsaw.region(0)))
                .containsExactly(0, 1, 2, 5);
        assertThat(geometryOf(cells(cell -> "'box':" + (cell / 8 + cell % 4 / 2 * 2) + ",'cage':-1")))
                .isEqualTo(Geometry.of(4));
        assertThat(refusal(cells(cell -> "'cageId':" + cell / 2))).contains("'cageId'");
        assertThat(only(cells(cell -> "'pencil_marks':[2,3]")).warnings())
                .singleElement()
                .asString()
                .contains("\"pencil_marks\" was left out");
    }

    @ParameterizedTest
    @CsvSource({"darkgreen, green-line", "LightGray, grey-line", "cyan, coloured-line", "hsl(0 50% 50%), coloured-line"
    })
    void aLineOfAnyColourIsSeen(String colour, String name) {
        assertThat(only(pad("l:[{c:'" + colour + "',wp:[[0.5,0.5],[0.5,2.5]]}]"))
                        .warnings())
                .anyMatch(warning -> warning.contains(name + " taken for"));
    }

    @Test
    void aScribbleOverTheWholeGridIsLeftOutWithAWarning() {
        assertThat(only(pad("l:[{c:'green',wp:[" + "[0.5,0.5],[0.5,8.5],".repeat(20) + "]}]"))
                        .warnings())
                .singleElement()
                .asString()
                .contains("1 drawing was not recognized");
    }

    @Test
    void rowsAndColumnsThatAreSwitchedOffAreWarnedOfUnlessCagesStandForThem() {
        String lines = IntStream.range(0, 18)
                .mapToObj(line -> IntStream.range(0, 9)
                        .mapToObj(at -> line < 9 ? "[" + line + "," + at + "]" : "[" + at + "," + (line - 9) + "]")
                        .collect(Collectors.joining(",", "{unique:true,hidden:true,ce:[", "]}")))
                .collect(Collectors.joining(","));

        assertThat(only(pad("metadata:{norowcol:true}")).warnings())
                .singleElement()
                .asString()
                .contains("rows and columns");
        assertThat(only(pad("metadata:{norowcol:true},ca:[" + lines + "]")).warnings())
                .isEmpty();
    }

    @Test
    void marksThatAreNotReadAreWarnedOf() throws IOException {
        String corners = NotationTest.COACH.replace("\"gridSize", "\"userBoxCandidates\":\"0-0-24\",\"gridSize");
        String marked = NotationTest.PENPA.replace("}}\n\n", "}}\n{zN:{\"19\":[\"23\",2,\"5\"]}}\n");

        assertThat(only(NotationTest.coach(corners)).warnings()).anyMatch(warning -> warning.contains("corner marks"));
        assertThat(only(NotationTest.penpa(marked)).warnings()).anyMatch(warning -> warning.contains("pencil marks"));
    }

    @Test
    void soIsAPieceOfADiagonal() throws IOException {
        String piece = NotationTest.PENPA.replace("zE:{", "zE:{\"73,82\":3,");

        assertThat(only(NotationTest.penpa(piece)).warnings()).anyMatch(warning -> warning.contains("not recognized"));
    }

    @Test
    void twoGivensOfOneCellBothHold() {
        assertThat(Digits.text(
                        only(".~R1C1_1_2_3_4~R1C1_3_4_5").puzzle().position().candidates(0)))
                .isEqualTo("34");
        assertThat(refusal(".~R1C1_1~R1C1_2")).contains("'R1C1_2' contradicts");
    }

    @Test
    void aLinkThatIsItsOwnTextLeavesNoWarningToTheNextPuzzle() throws IOException {
        String link = NotationTest.penpa(NotationTest.PENPA);

        assertThat(Formats.read("[" + link + "](" + link + ")\n" + OTHER))
                .hasSize(2)
                .last()
                .satisfies(next -> assertThat(((Entry.Found) next).warnings()).isEmpty());
    }

    private static Geometry geometryOf(String text) {
        return only(text).puzzle().position().geometry();
    }

    private static String cells(IntFunction<String> more) {
        return filled(IntStream.range(0, 16)
                .mapToObj(cell -> "{'value':" + (cell == 0 ? 1 : 0) + "," + more.apply(cell) + "}")
                .collect(Collectors.joining(",", "{'board':[", "]}")));
    }

    private static String filled(String text) {
        return (text.startsWith("puzzle,") ? text.replace('/', '\n') : text)
                .replace('\'', '"')
                .replace("$P", SPARSE);
    }
}
