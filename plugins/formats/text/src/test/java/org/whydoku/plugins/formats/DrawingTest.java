package org.whydoku.plugins.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.plugins.formats.Formats.only;
import static org.whydoku.plugins.formats.Samples.SOLUTION;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.whydoku.api.format.Drawing;
import org.whydoku.api.format.Puzzle;
import org.whydoku.engine.io.Entry;

/** SudokuPad's drawings are taken for rules, the user is told which, and can choose others. */
class DrawingTest {
    private static final String GREEN_LINE = "l:[{c:'#67F067',wp:[[0.5,0.5],[0.5,2.5]]}]";

    static String pad(String more) {
        String boxes = IntStream.range(0, 9)
                .mapToObj(box -> IntStream.range(0, 9)
                        .mapToObj(at -> "[" + (box / 3 * 3 + at / 3) + "," + (box % 3 * 3 + at % 3) + "]")
                        .collect(Collectors.joining(",", "[", "]")))
                .collect(Collectors.joining(","));
        return "{ce:[" + ("[" + "{},".repeat(9) + "],").repeat(9) + "],re:[" + boxes + "]," + more + "}";
    }

    static Stream<String> drawings() {
        return """
                l:[{c:'#CFCFCF',wp:[[0.5,2.5],[0.5,0.5]]},{c:'#CFCFCF',wp:[[1.5,1.5],[0.5,1.5]]}],u:[{ct:[0.5,0.5],w:0.85,h:0.85,r:true,c2:'#CFCFCF'}] | thermometer 11 12 13; thermometer 11 12 22
                l:[{c:'#ccc',wp:[[2.5,2.5],[3.5,3.5]]},{c:'#ccc',wp:[[4.5,4.5],[3.5,3.5]]}] | palindrome 33 44 55
                l:[{c:'#67F067',wp:[[0.5,0.5],[0.5,1.5],[1.5,1.5],[1.5,0.5],[0.5,0.5]]}] | whisper 11 12 22 21 11
                l:[{c:'#67F067',wp:[[0.5,0.5],[0.5,1.5]]}],metadata:{rules:'A green line is a renban.'} | renban 11 12
                l:[{c:'orange',wp:[[0.5,0.5],[0.5,1.5]]}],metadata:{rules:'Neighbours on an orange line differ by at least 4.'} | whisper 11 12 difference=4
                l:[{c:'#ccc',wp:[[0.5,0.9],[0.5,2.1]]}],o:[{ct:[0.5,0.5],w:0.8,h:0.8,r:true,c1:'#ccc'},{ct:[0.5,2.5],w:0.8,h:0.8,r:true,c1:'#ccc'}] | between 11 12 13
                l:[{c:'#abe',wp:[[0.5,0.5],[0.5,2.5]]}],o:[{ct:[0.5,0.5],w:0.6,h:0.6,angle:45,c1:'#00f'},{ct:[0.5,2.5],w:0.6,h:0.6,angle:45,c1:'#00f'}] | lockout 11 12 13
                l:[{c:'#34BBE6',wp:[[0,5],[4,9]]}] | single-diagonal 16 27 38 49
                l:[{c:'#000',wp:[[0.1,0.4],[0.05,0.5],[0.1,0.6]]},{c:'#000',wp:[[0,3],[9,3]]}] | maximum 11
                a:[{wp:[[0.78,0.78],[2.5,2.5]]}],o:[{ct:[0.5,0.5],w:0.83,h:0.83,r:true,c1:'#aaa',c2:'#fff'}] | arrow 11 22 33
                a:[{wp:[[0.9,1.5],[2.5,1.5],[3.5,2.5]]}],o:[{ct:[0.5,1],w:1.83,h:0.83,r:true,c1:'#aaa'}] | arrow 11 12 22 32 43 bulb=2
                a:[{wp:[[-0.2,2.2],[-0.02,2.02]]}],o:[{ct:[-0.5,2.5],te:5}] | little-killer 12 21 sum=5
                o:[{ct:[0.5,1],w:0.3,h:0.3,r:true,c1:'#000',c2:'#fff'},{ct:[2,0.5],w:0.3,h:0.3,r:true,c2:'#000',te:3}] | kropki 11 12; kropki 21 31 dot=black value=3
                o:[{ct:[0.5,1],te:'X'},{ct:[2,0.5],te:'V'}] | xv 11 12 sum=10; xv 21 31 sum=5
                o:[{ct:[0.5,1],te:'<'},{ct:[2,0.5],te:'>',angle:90}] | inequality 12 11; inequality 21 31
                o:[{ct:[1,1],w:0.7,h:0.7,r:true,c1:'#000'},{ct:[0.9,1],te:'1 2'},{ct:[1.1,1],te:3}] | quadruple 11 12 21 22 digits=1_2_3
                u:[{ct:[0.5,0.5],w:0.7,h:0.7,r:true,c2:'#ccc'},{ct:[0.5,1.5],w:0.7,h:0.7,c2:'#ccc'}] | odd 11; even 12
                o:[{ct:[0.5,-0.5],te:3}],metadata:{rules:'Clues count skyscrapers.'} | skyscraper 11 12 13 14 15 16 17 18 19 count=3
                u:[{ct:[2.5,2.5],w:3,h:3,c2:'#ccc'},{ct:[2.5,6.5],w:3,h:3,c2:'#ccc'},{ct:[6.5,2.5],w:3,h:3,c2:'#ccc'},{ct:[6.5,6.5],w:3,h:3,c2:'#ccc'}] | windoku
                ca:[{ce:[[0,0],[0,1]],v:3},{ce:[[2,2],[3,3]],v:8,unique:false}] | cage 11 12 sum=3; sum 33 44 sum=8
                l:[{c:'#ccc',wp:[[0.5,0.5],[0.5,2.5]]},{c:'#ccc',wp:[[0.5,2.5],[1.5,2.5]]}],u:[{ct:[0.5,0.5],w:0.85,r:true,c2:'#ccc'},{ct:[0.5,2.5],w:0.85,r:true,c2:'#ccc'}] | thermometer 11 12 13; thermometer 13 23
                u:[{ct:[0.5,1],w:2,h:1,c2:'#ccc'},{ct:[4.5,5],w:2,h:1,c2:'#ccc'}],metadata:{rules:'Grey areas are clones.'} | clone 11 12 55 56
                global:['antiking','antixv'] | antiking; negative-xv
                metadata:{rules:'Anti-knight rules apply. Not all dots are given.'} | antiknight
                """.lines();
    }

    @ParameterizedTest
    @MethodSource("drawings")
    void recognizesTheUsualDrawings(String row) {
        String[] columns = row.split(" \\| ", -1);
        Entry.Found found = only(pad(columns[0]), Formats.setting("check", "none"));
        assertThat(Clues.of(found.puzzle())).isEqualTo(columns[1]);
        assertThat(found.warnings()).allMatch(warning -> warning.startsWith("drawings: "));
    }

    @Test
    void saysWhatEachWasTakenForAndLetsTheUserChangeThat() {
        Entry.Found found = only(pad(GREEN_LINE));
        assertThat(found.warnings().get(0)).contains("green-line taken for whisper", "drawings=green-line:KIND");
        assertThat(found.puzzle().drawings()).singleElement().satisfies(drawing -> {
            assertThat(drawing.kind()).isEqualTo("whisper");
            assertThat(drawing.choices())
                    .contains("renban", "thermometer", Drawing.NONE)
                    .doesNotContain("odd");
        });
        assertThat(Clues.of(wished("green-line:renban").puzzle())).isEqualTo("renban 11 12 13");
        assertThat(Clues.of(wished("green-line:whisper=4").puzzle())).isEqualTo("whisper 11 12 13 difference=4");
        assertThat(Clues.of(wished("green-line:none").puzzle())).isEmpty();
        assertThat(wished("gren-line:none").warnings()).anyMatch(warning -> warning.contains("no drawing 'gren-line'"));
        assertThat(Formats.summary(Formats.read(pad(GREEN_LINE), Formats.setting("drawings", "green-line:odd"))))
                .singleElement()
                .asString()
                .contains("can be taken for whisper", "not for 'odd'");
    }

    @Test
    void theCarriedSolutionDecidesAmongLikelyRulesAndRulesOutTheOthers() {
        String solved = ",metadata:{solution:'" + SOLUTION + "'}";
        assertThat(Clues.of(pad("o:[{ct:[0.5,-0.5],te:42}]" + solved))).startsWith("x-sum");
        Entry.Found found = only(pad(GREEN_LINE + solved));
        assertThat(Clues.of(found.puzzle())).isEmpty();
        assertThat(found.warnings().get(0)).contains("green-line cannot stand for whisper", "missing or different");
    }

    @Test
    void findsTheGridWithinAFrameOfCellsForOutsideClues() {
        String framed = "{ce:[[{},{v:2},{},{},{}],[{},{v:1},{},{},{}]," + "[{},{},{},{},{}],".repeat(3) + "],re:["
                + "[[1,1],[1,2],[2,1],[2,2]],[[1,3],[1,4],[2,3],[2,4]],[[3,1],[3,2],[4,1],[4,2]],[[3,3],[3,4],[4,3],[4,4]]]}";
        Puzzle puzzle = only(framed).puzzle();
        assertThat(puzzle.position().givensText()).isEqualTo("1" + ".".repeat(15));
        assertThat(Clues.of(puzzle)).isEqualTo("sandwich 11 21 31 41 sum=2");
    }

    private static Entry.Found wished(String wish) {
        return only(pad(GREEN_LINE), Formats.setting("drawings", wish));
    }
}
