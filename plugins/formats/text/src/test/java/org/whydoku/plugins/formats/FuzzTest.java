package org.whydoku.plugins.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.plugins.formats.Formats.read;
import static org.whydoku.plugins.formats.Formats.write;
import static org.whydoku.plugins.formats.Samples.GIVENS;
import static org.whydoku.plugins.formats.Samples.PUZZLE;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.api.format.Puzzle;
import org.whydoku.engine.io.Entry;
import org.whydoku.engine.io.ReadOptions;
import org.whydoku.plugins.formats.links.LinkTest;

/** Damaged input gives puzzles or clear refusals, and nothing else. {@code -Dfuzz.rounds=N} searches for longer. */
@Timeout(600)
class FuzzTest {
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 150);
    private static final String CHARACTERS = "0123456789.-+|*#:;,=&%/\\\"'`<>[]{}() \t\n\n\rAGJPSuxz…─ü\0";

    @ParameterizedTest
    @MethodSource("org.whydoku.plugins.formats.Formats#everyStyle")
    void damagedOutputOfEachWriter(String format) {
        Random random = new Random(format.hashCode());
        ReadOptions named = new ReadOptions(format.split(":", -1)[0], null, List.of());
        String sample = SavedFileTest.sample(format);
        for (int round = 0; round < ROUNDS; round++) {
            check(damaged(sample, random), round % 4 == 0 ? named : ReadOptions.DETECT);
        }
    }

    @Test
    void damagedGridsOfEveryKindAndSize() {
        Random random = new Random(4);
        List<String> samples = new ArrayList<>(GridTest.waysToWriteAGrid().toList());
        for (String format : List.of("grid", "pencilmarks", "markdown", "array", "line", "json", "fpuzzles:json")) {
            for (int count = 0; count < 5; count++) {
                samples.add(write(format, Puzzle.of(Samples.anyPosition(Samples.anyGeometry(random), random)))
                        .text());
            }
        }
        for (int round = 0; round < 5 * ROUNDS; round++) {
            check(damaged(samples.get(round % samples.size()), random), ReadOptions.DETECT);
        }
    }

    @Test
    void damagedDataInsideLinks() {
        Random random = new Random(5);
        for (int round = 0; round < 3 * ROUNDS; round++) {
            check(LinkTest.sudokuPadLink(round % 2 == 0, json -> damaged(json, random)), ReadOptions.DETECT);
        }
    }

    @Test
    void damagedDrawnRules() throws IOException {
        Random random = new Random(6);
        ReadOptions unchecked = Formats.setting("check", "none");
        List<String> keys = FpuzzlesTest.keys().toList();
        List<String> drawings = DrawingTest.drawings().toList();
        List<String> strings =
                Stream.concat(NotationTest.killers(), NotationTest.notations()).toList();
        for (int round = 0; round < 2 * ROUNDS; round++) {
            check(FpuzzlesTest.json(GIVENS, retyped(keys.get(round % keys.size()), random)), unchecked);
            check(DrawingTest.pad(retyped(drawings.get(round % drawings.size()), random)), unchecked);
            check(damaged(retyped(strings.get(round % strings.size()), random), random), unchecked);
            check(NotationTest.coach(retyped(NotationTest.COACH, random)), unchecked);
            check(NotationTest.penpa(retyped(NotationTest.PENPA, random)), unchecked);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"grid", "grid:compact", "grid:qqwing", "grid:commas", "line", "array", "exchange", "opensudoku"})
    void oneLostOrDoubledCharacterNeverMovesADigit(String format) {
        String text = write(format, Puzzle.of(PUZZLE)).text();
        for (int at = 0; at < text.length(); at++) {
            for (String changed : List.of(
                    text.substring(0, at) + text.substring(at + 1), text.substring(0, at + 1) + text.substring(at))) {
                for (Entry entry : read(changed)) {
                    if (entry instanceof Entry.Found found) {
                        // Between commas, a lost digit leaves a well-formed grid with an empty cell.
                        String pattern = format.endsWith("commas")
                                ? GIVENS.replaceAll("(\\d)", "[$1,]").replace(".", ",")
                                : GIVENS.replace('.', ',');
                        assertThat(found.puzzle().position().valuesText().replace('.', ','))
                                .as(changed)
                                .matches(pattern);
                    }
                }
            }
        }
    }

    private static void check(String text, ReadOptions options) {
        List<Entry> entries = read(text, options);
        assertThat(entries).as(text).isNotEmpty();
        for (Entry entry : entries) {
            assertThat(entry.line()).as(text).isBetween(1L, text.lines().count() + 1);
            if (entry instanceof Entry.Refused refused) {
                assertThat(refused.message())
                        .as(text)
                        .isNotBlank()
                        .hasSizeLessThan(400)
                        .doesNotContain("Exception", "failed:", "does not get past", "\n");
            }
        }
    }

    /** Changes some numbers of a sample, which then stays well-formed JSON. */
    private static String retyped(String row, Random random) {
        List<String> numbers = List.of("0", "1", "2", "5", "9", "10", "99", "-1", "999999999");
        return Pattern.compile("[0-9]+")
                .matcher(row.split(" \\| ", -1)[0])
                .replaceAll(
                        found -> random.nextInt(12) == 0 ? numbers.get(random.nextInt(numbers.size())) : found.group());
    }

    private static String damaged(String sample, Random random) {
        StringBuilder text = new StringBuilder(sample);
        for (int edits = 1 + random.nextInt(4); edits > 0 && !text.isEmpty(); edits--) {
            int at = random.nextInt(text.length());
            int end = Math.min(text.length(), at + 1 + random.nextInt(random.nextBoolean() ? 3 : 90));
            char any = CHARACTERS.charAt(random.nextInt(CHARACTERS.length()));
            switch (random.nextInt(7)) {
                case 0 -> text.delete(at, end);
                case 1 -> text.insert(at, any);
                case 2 -> text.setLength(at);
                case 3 -> text.insert(random.nextInt(text.length()), text.substring(at, end));
                case 4 -> text = new StringBuilder(text.toString().replace(text.charAt(at), any));
                default -> text.setCharAt(at, any);
            }
        }
        return text.toString();
    }
}
