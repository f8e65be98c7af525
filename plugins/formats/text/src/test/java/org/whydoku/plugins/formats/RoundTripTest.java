package org.whydoku.plugins.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.plugins.formats.Formats.only;
import static org.whydoku.plugins.formats.Formats.puzzles;
import static org.whydoku.plugins.formats.Formats.read;
import static org.whydoku.plugins.formats.Formats.write;
import static org.whydoku.plugins.formats.Samples.GIVENS;
import static org.whydoku.plugins.formats.Samples.OTHER;
import static org.whydoku.plugins.formats.Samples.POSITION;
import static org.whydoku.plugins.formats.Samples.PUZZLE;
import static org.whydoku.plugins.formats.Samples.SOLUTION;

import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.io.ReadOptions;

/** What is written reads back the same, unless the writer said that it would not. */
class RoundTripTest {
    private static final String AWKWARD = "=1+1 <b>\"Zoë's\"</b>, [code] & ; \\ # 数独";

    @Property(tries = 60, seed = "1")
    void aClassicPositionSurvivesOrItsLossIsTold(@ForAll long seed) {
        checkEveryFormat(Samples.anyPosition(Geometry.classic(), new Random(seed)));
    }

    @Property(tries = 60, seed = "2")
    void anyShapeSurvivesOrItsLossIsTold(@ForAll long seed) {
        Random random = new Random(seed);
        checkEveryFormat(Samples.anyPosition(Samples.anyGeometry(random), random));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "json",
                "hodoku",
                "pencilmarks",
                "sdx",
                "ss",
                "opensudoku",
                "fpuzzles",
                "fpuzzles:json",
                "sudokuwiki",
                "sudokuwiki:packed"
            })
    void theseFormatsKeepAWholePositionWithoutAWarning(String format) {
        Formats.Written written = write(format, Puzzle.of(POSITION));

        assertThat(written.warnings()).isEmpty();
        assertThat(only(written.text()).puzzle().position()).isEqualTo(POSITION);
    }

    @ParameterizedTest
    @MethodSource("org.whydoku.plugins.formats.Formats#everyStyle")
    void aListKeepsItsOrderDetectedOrNamed(String format) {
        String text = write(format, rated(PUZZLE), rated(Position.parse(OTHER)), rated(PUZZLE))
                .text();
        ReadOptions named = new ReadOptions(format.split(":", -1)[0], null, List.of());

        assertThat(puzzles(text)).as(text).containsExactly(GIVENS, OTHER, GIVENS);
        assertThat(Formats.summary(read(text, named))).containsExactly(GIVENS, OTHER, GIVENS);
    }

    @ParameterizedTest
    @MethodSource("org.whydoku.plugins.formats.Formats#everyStyle")
    void aUsersTextStaysTextOrItsLossIsTold(String format) {
        for (String detail : List.of(Puzzle.TITLE, Puzzle.AUTHOR, Puzzle.COMMENT)) {
            Formats.Written written = write(format, rated(PUZZLE).with(detail, AWKWARD));
            boolean told = written.warnings().stream().anyMatch(warning -> warning.endsWith("the " + detail));

            assertThat(only(written.text()).puzzle().detail(detail)).isEqualTo(told ? "" : AWKWARD);
            assertThat(puzzles(write(format, rated(PUZZLE).with(detail, "two\n" + OTHER))
                            .text()))
                    .containsExactly(GIVENS);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "fpuzzles", "sudokupad", "sukaku"})
    void aSukakuKeepsItsClues(String format) {
        Position.Builder builder = Position.builder(Geometry.classic());
        for (int cell = 0; cell < 81; cell++) {
            builder.givenCandidates(cell, Digits.of(SOLUTION.charAt(cell) - '0') | Digits.of(1 + cell % 9) | 0b110000);
        }

        assertThat(only(write(format, Puzzle.of(builder.build())).text())
                        .puzzle()
                        .position())
                .isEqualTo(builder.build());
    }

    private static Puzzle rated(Position position) {
        return Puzzle.of(position).with(Puzzle.LEVEL, "ED=5.5/1.2/1.2");
    }

    private static void checkEveryFormat(Position position) {
        for (String format : Formats.everyStyle()) {
            // Solving a large grid for the column of solutions takes too long here.
            if (format.equals("csv") && position.geometry().size() > 9) {
                continue;
            }
            Formats.Written written;
            try {
                written = write(format, rated(position));
            } catch (InvalidPuzzleException refused) {
                assertThat(refused).hasMessageMatching(".*(only 9x9|needs boxes or regions).*");
                continue;
            }
            checkReadingBack(format, position, written);
        }
    }

    private static void checkReadingBack(String format, Position position, Formats.Written written) {
        String told = String.join("; ", written.warnings());
        if (Pattern.compile("different puzzle|read (it|them) back|last candidate|without candidates")
                .matcher(told)
                .find()) {
            return;
        }
        Position back = only(written.text()).puzzle().position();
        String context = format + "\n" + written.text();
        assertThat(back.geometry()).as(context).isEqualTo(position.geometry());
        assertThat(back.valuesText()).as(context).isEqualTo(position.valuesText());
        if (!told.contains("givens and placed")) {
            assertThat(back.givensText()).as(context).isEqualTo(position.givensText());
        }
        for (int cell = 0;
                !told.contains("ruled out") && cell < position.geometry().cellCount();
                cell++) {
            assertThat(back.candidates(cell)).as(context).isEqualTo(position.candidates(cell));
        }
    }
}
