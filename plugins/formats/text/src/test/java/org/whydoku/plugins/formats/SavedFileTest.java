package org.whydoku.plugins.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.plugins.formats.Formats.puzzles;
import static org.whydoku.plugins.formats.Formats.read;
import static org.whydoku.plugins.formats.Formats.write;
import static org.whydoku.plugins.formats.Samples.OTHER;
import static org.whydoku.plugins.formats.Samples.POSITION;
import static org.whydoku.plugins.formats.Samples.VALUES;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.io.Entry;
import org.whydoku.engine.io.ReadOptions;

/** Every format gives the same result however its file was saved or passed on. */
class SavedFileTest {
    @ParameterizedTest
    @MethodSource("org.whydoku.plugins.formats.Formats#everyStyle")
    void encodingsAndLineEndsDoNotMatter(String format) {
        String text = sample(format);
        for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "windows-1252")) {
            for (String mark : charset.startsWith("UTF") ? List.of("", "\ufeff") : List.of("")) {
                for (String lineEnd : List.of("\n", "\r\n", "\r")) {
                    byte[] saved = (mark + text.replace("\n", lineEnd)).getBytes(Charset.forName(charset));
                    assertThat(essence(read(saved, ReadOptions.DETECT)))
                            .as(charset)
                            .isEqualTo(essence(read(text)));
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("org.whydoku.plugins.formats.Formats#everyStyle")
    void whatStandsAroundTheTextDoesNotMatter(String format) {
        String text = sample(format);
        for (String changed : List.of(
                text.stripTrailing(),
                "\n\n" + text + "\n\n",
                text + "\u001a",
                text.replace("\n", "  \n"),
                text.replace("\n", "\n\n"),
                text.indent(2),
                "Hello all,\n\n" + text + "\nAny hints?\n-- \nPat\n",
                "On 3 May 2021 Sam wrote:\n" + text.replaceAll("(?m)^", "> "),
                "[code]" + text + "[/code]",
                "```\n" + text + "```\n")) {
            assertThat(positions(read(changed))).as(changed).isEqualTo(positions(read(text)));
        }
    }

    @Test
    void oneTextMayMixAllFormats() {
        StringBuilder text = new StringBuilder();
        List<String> expected = new ArrayList<>();
        for (String format : Formats.everyStyle()) {
            text.append(sample(format)).append('\n');
            expected.addAll(List.of(VALUES, OTHER));
        }

        assertThat(puzzles(text.toString())).isEqualTo(expected);
    }

    static String sample(String format) {
        Puzzle first = Puzzle.of(POSITION).with(Puzzle.TITLE, "Café").with(Puzzle.LEVEL, "ED=5.5/1.2/1.2");
        return write(format, first, first.withPosition(Position.parse(OTHER))).text();
    }

    private static List<Object> positions(List<Entry> entries) {
        return entries.stream()
                .map(entry ->
                        entry instanceof Entry.Found found ? found.puzzle().position() : entry)
                .toList();
    }

    private static List<Object> essence(List<Entry> entries) {
        assertThat(Formats.summary(entries)).containsExactly(VALUES, OTHER);
        return entries.stream()
                .map(Entry.Found.class::cast)
                .<Object>map(found -> List.of(
                        found.line(), found.puzzle().position(), found.puzzle().details()))
                .toList();
    }
}
