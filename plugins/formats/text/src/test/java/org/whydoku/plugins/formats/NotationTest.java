package org.whydoku.plugins.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.plugins.formats.Formats.only;
import static org.whydoku.plugins.formats.Formats.refusal;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Digits;

/** The killer strings, ISS's notation, and the links of sudoku.coach and Penpa. */
class NotationTest {
    /** Each row of three cells is a cage, with its total in the sample's solution. */
    private static final int[] TOTALS = IntStream.range(0, 27)
            .map(cage -> Samples.SOLUTION
                    .substring(3 * cage, 3 * cage + 3)
                    .chars()
                    .map(digit -> digit - '0')
                    .sum())
            .toArray();

    static final String COACH = """
            {"gridSize":4,"givenDigits":"1000000000000000","userDigits":"0200000000000000",
            "userCellCandidates":"0-0-8-0-0-0-0-0-0-0-0-0-0-0-0-0","givenConstraints":[
            {"type":"cage","segments":[{"cells":[4,5],"parameters":{"sum":7}}]},
            {"type":"renban","segments":[{"cells":[8,9]},{"cells":[10,9]}]},
            {"type":"greaterLess","segments":[{"cells":[14,15]}]},
            {"type":"littleKiller","segments":[{"cells":[[2,-1]],"parameters":{"value":5,"positive":true}}]}]}""";

    /** A 4x4 board has rows of 8 points, of which r1c1 is the 18th. */
    static final String PENPA = """
            sudoku,4,4,38,0,1,1,190,190,27,27,0,0,0,0,Title: Small%2C neat,Author: Sam,,Dots are Kropki dots.%2DEnjoy.
            [0,0,0,0]
            ["1","2","1"]~zS~["",1]
            {zN:{"18":["1",1,"1"]},z1:{"360":[" 7",1]},zY:{"226":[2,"circle_SS",2]},zT:[[20,21]],z3:[[44,36,37]],\
            zL:{"42,43":3},z6:[[26,27]],zF:{},zE:{"75,83":2,"83,91":2,"91,99":2,"99,107":2,"89,90":2,"90,91":2,"91,92":2,"92,93":2}}

            [18,1,1,1,5,1,1,1,5,1,1,1,5,1,1,1]""";

    static Stream<String> killers() {
        String symbols = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
        String numbers = "3x3::k:" + cages(cage -> (256 * TOTALS[cage] + cage + ":").repeat(3));
        String colours = cages(cage -> String.valueOf(1 + cage % 2).repeat(3)) + ","
                + cages(cage -> "%02d0000".formatted(TOTALS[cage]));
        return Stream.of(
                numbers,
                numbers.replaceAll("(.{70})", "$1\n"),
                "SumoCueV1" + cages(cage -> "=" + TOTALS[cage] + ("+" + 3 * cage).repeat(2)),
                "https://www.sudokuwiki.org/killersudoku.htm?bd=" + colours,
                colours,
                cages(cage -> ">" + symbols.charAt(TOTALS[cage]) + "<"),
                cages(cage -> ".Cage~" + TOTALS[cage]
                        + IntStream.range(3 * cage, 3 * cage + 3)
                                .mapToObj(cell -> "~R" + (cell / 9 + 1) + "C" + (cell % 9 + 1))
                                .collect(Collectors.joining())
                        + "\n"));
    }

    @ParameterizedTest
    @MethodSource("killers")
    void readsEachKillerString(String text) {
        List<Clue> cages =
                only("Here is mine:\n" + text).puzzle().position().geometry().clues();
        assertThat(cages)
                .containsExactlyElementsOf(IntStream.range(0, 27)
                        .mapToObj(cage -> Clue.of("cage", 3 * cage, 3 * cage + 1, 3 * cage + 2)
                                .with("sum", TOTALS[cage]))
                        .toList());
    }

    @Test
    void backticksAreArrowsInAKillerString() {
        String text = "333300000" + "0````0000" + "0<<<<<<<<".repeat(7);
        assertThat(Clues.of(text)).startsWith("cage 11 22 sum=3; cage 12 23 sum=3");
    }

    @Test
    void namesTheFaultOfAKillerString() {
        assertThat(refusal("3x3::k:" + "4096:".repeat(80))).contains("80 numbers instead of 81");
        assertThat(refusal("3x3::k:" + "4096:".repeat(81))).contains("cage at r1c1");
        assertThat(refusal("SumoCueV1=16+0+7" + "=7+3".repeat(39))).contains("entry for r1c3");
        assertThat(refusal("><6" + "6<<".repeat(26))).contains("from r1c1 lead round in a circle");
    }

    static Stream<String> notations() {
        return """
                .Thermo~R1C1~R1C2.Whisper~R2C1~R2C2.Sum~8~R3C3~R4C4 | thermometer 11 12; whisper 21 22 difference=5; sum 33 44 sum=8
                .PillArrow~2~R1C2~R1C1~R2C1~R3C1~R4C1 | arrow 11 12 21 31 41 bulb=2
                .X~R1C1~R1C2~R2C2.GreaterThan~R5C5~R5C4 | xv 11 12 sum=10; xv 12 22 sum=10; inequality 55 54
                .LittleKiller~9~R8C1.LittleKiller~9~R1C2.LittleKiller~9~R2C9.LittleKiller~9~R9C8 | little-killer 81 92 sum=9; little-killer 12 21 sum=9; little-killer 29 18 sum=9; little-killer 98 89 sum=9
                .Shape~4x4.XSum~C2~~3.Sandwich~0~R1 | x-sum 42 32 22 12 sum=3; sandwich 11 12 13 14 sum=0
                .Quad~R3C3~1~4~4.~R1C1_1_3_5_7_9 | quadruple 33 34 43 44 digits=1_4_4; odd 11
                .Diagonal~1.Diagonal~-1.AntiKnight.AntiConsecutive | diagonal; antiknight; nonconsecutive except=nowhere
                .StrictKropki.SameValues~2~R1C1~R5C5.Indexing~C~R1C1 | nonconsecutive; negative-ratio; clone 11 55; column-indexer 11
                .Shape~4x4.Pair~CB~_~R1C1~R1C2~~R2C1~R2C2 | relation 11 12 pairs=1-2_2-3; relation 21 22 pairs=1-2_2-3
                .Shape~4x4.Pair~vzI~_slow~R1C1~R1C2~R2C3 | slow-thermometer 11 12 23
                https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Renban%7ER1C1%7ER1C2&x=1 | renban 11 12
                """.lines();
    }

    @ParameterizedTest
    @MethodSource("notations")
    void readsIssNotation(String row) {
        String[] columns = row.split(" \\| ", -1);
        assertThat(Clues.of(only(columns[0], Formats.setting("check", "none")).puzzle()))
                .isEqualTo(columns[1]);
    }

    @Test
    void refusesWhatIssHasAndWeLack() {
        assertThat(refusal(".Lunchbox~5~R1C1~R1C2.Or.Cage~3~R1C1~R1C2.End")).contains("'Lunchbox', 'Or'");
        assertThat(refusal(".Shape~4x6.~R1C1_1")).contains("'4x6'");
        assertThat(refusal(".Thermo~R1C1~R1Ca")).contains("'Thermo' names 'R1Ca'");
        assertThat(only(".Shape~16x16.~RaCg_12").puzzle().position().given(9 * 16 + 15))
                .isEqualTo(12);
    }

    @Test
    void aMalformedArgumentIsNotTakenForAnother() throws IOException {
        assertThat(refusal(".AntiKnight.Diagonal~2")).contains("'Diagonal' takes 1 or -1, not '2'");
        assertThat(refusal(".Indexing~B~R1C1")).contains("'Indexing' takes R or C, not 'B'");
        assertThat(refusal(coach(COACH.replace("\"1000", "\"1?00")))).contains("'givenDigits' is not 16 digits");
        assertThat(only(coach(COACH.replace("0-0-8-", "0-8-"))).warnings())
                .anyMatch(warning -> warning.contains("for 15 cells instead of 16"));
    }

    @Test
    void aShortTextMakesOnlySoManyClues() {
        String everyCell = IntStream.range(0, 81)
                .mapToObj(cell -> "~R" + (cell / 9 + 1) + "C" + (cell % 9 + 1))
                .collect(Collectors.joining());
        assertThat(refusal((".PairX~CB~_" + everyCell).repeat(40))).contains("limit of 200000 cells");
    }

    @Test
    void readsSudokuCoach() throws IOException {
        String link = coach(COACH);
        for (String text : List.of(link, link.substring(link.indexOf("SCv")), link.replaceAll("(.{72})", "$1\n"))) {
            Puzzle puzzle = only(text).puzzle();
            assertThat(Clues.of(puzzle))
                    .isEqualTo("cage 21 22 sum=7; renban 31 32 33; inequality 44 43; little-killer 12 21 sum=5");
            assertThat(puzzle.position().givensText()).startsWith("1...");
            assertThat(puzzle.position().valuesText()).startsWith("12..");
            assertThat(Digits.text(puzzle.position().candidates(2))).isEqualTo("3");
        }
        assertThat(refusal(link.substring(0, 150))).contains("cut off");
        assertThat(refusal(coach(COACH.replace("cage", "globalEntropy")))).contains("'globalEntropy'");
        assertThat(refusal("https://sudoku.coach/en/s/Ab12")).contains("only a name");
    }

    @Test
    void readsPenpa() throws IOException {
        Puzzle puzzle = only(penpa(PENPA)).puzzle();
        assertThat(Clues.of(puzzle))
                .isEqualTo(
                        "thermometer 13 14; arrow 43 33 34; whisper 41 42; kropki 31 32 dot=black; cage 21 22 sum=7");
        assertThat(puzzle.position().geometry().boxHeight()).isEqualTo(2);
        assertThat(puzzle.position().givensText()).startsWith("1...");
        assertThat(puzzle.details().values()).containsExactly("Small, neat", "Sam", "Dots are Kropki dots.\nEnjoy.");
        assertThat(refusal(penpa(PENPA.replace("sudoku,", "hex,")))).contains("'hex'");
    }

    static String coach(String json) throws IOException {
        byte[] packed = deflated(json, false);
        // The first byte of zlib's header starts with a 0 bit, which a leading 1 keeps in place.
        BigInteger bits =
                new BigInteger(1, packed).setBit(8 * packed.length).shiftLeft((5 - 8 * packed.length % 5) % 5);
        return "https://sudoku.coach/en/solver/SCv7_32_" + bits.toString(32).substring(1);
    }

    static String penpa(String text) throws IOException {
        return "https://swaroopg92.github.io/penpa-edit/#m=solve&p="
                + Base64.getEncoder().encodeToString(deflated(text, true));
    }

    private static byte[] deflated(String text, boolean raw) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(bytes, new Deflater(Deflater.DEFAULT_COMPRESSION, raw))) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        }
        return bytes.toByteArray();
    }

    private static String cages(IntFunction<String> each) {
        return IntStream.range(0, 27).mapToObj(each).collect(Collectors.joining());
    }

    @Test
    void aSecondPuzzleOnTheLineIsNotDroppedSilently() {
        String several = "more than one puzzle";
        String link = "https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Renban%7ER1C1%7ER1C";
        String killer = "3x3::k:" + cages(cage -> (256 * TOTALS[cage] + cage + ":").repeat(3));

        for (String line : List.of(link + "2 " + link + "3", killer + " " + killer.replace("::k", ":d:k"))) {
            assertThat(Formats.only(line).warnings()).anyMatch(warning -> warning.contains(several));
        }
        assertThat(Formats.only("[" + link + "2](" + link + "2)").warnings())
                .noneMatch(warning -> warning.contains(several));
    }
}
