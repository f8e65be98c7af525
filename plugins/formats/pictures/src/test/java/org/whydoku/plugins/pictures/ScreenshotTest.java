package org.whydoku.plugins.pictures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.plugins.pictures.Pictures.assertReadsWithoutDoubt;
import static org.whydoku.plugins.pictures.Pictures.only;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.io.Entry;

class ScreenshotTest {
    private static final Position PUZZLE = Puzzles.classic(1);
    private static final Position GAME = Puzzles.played(PUZZLE, 12);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void cluesDigitsAndMarksAreToldApartAmongHighlightsAndAKeypad(boolean dark) {
        Position marked = Puzzles.thinned(GAME);
        Sketch sketch = dark ? Sketch.dark() : new Sketch();
        Color highlight = new Color(dark ? 0x343a4d : 0xdde8f5);
        sketch.ground = cell -> cell / 9 == 4 || cell % 9 == 2 ? highlight : sketch.paper;
        sketch.marks = marked::candidates;

        assertReadsWithoutDoubt(sketch.inAnApp(marked), marked);
    }

    @Test
    void marksInTheMiddleAreReadByTheirShapes() {
        Position marked = Puzzles.thinned(Puzzles.played(PUZZLE, 25));
        Sketch sketch = new Sketch();
        sketch.pitch = 80;
        sketch.marks = marked::candidates;
        sketch.marksInTheMiddle = true;

        assertReadsWithoutDoubt(sketch.alone(marked), marked);
    }

    @Test
    void aFewNotesAreNotTakenForAllThatIsLeft() {
        Sketch sketch = new Sketch();
        sketch.marks = cell -> GAME.candidates(cell) & Digits.of(4);

        Entry.Found found = only(sketch.alone(GAME));

        assertThat(found.puzzle().position()).isEqualTo(GAME);
        assertThat(found.warnings()).singleElement().asString().contains("notes", "left out");
    }

    @Test
    void aMarkThatWasWronglyRubbedOutStaysOutAndIsNamed() {
        int cell = firstWithTwoCandidates();
        Position wrong = GAME.toBuilder()
                .restrict(cell, ~Digits.of(Puzzles.solution(PUZZLE)[cell]))
                .build();
        Sketch sketch = new Sketch();
        sketch.marks = wrong::candidates;

        Entry.Found found = only(sketch.alone(wrong));

        assertThat(found.puzzle().position()).isEqualTo(wrong);
        assertThat(found.warnings())
                .singleElement()
                .asString()
                .contains(GAME.geometry().cellName(cell));
    }

    @Test
    void aPlayersMistakeStands() {
        int cell = firstWithTwoCandidates();
        int wrong = Digits.first(GAME.candidates(cell) & ~Digits.of(Puzzles.solution(PUZZLE)[cell]));
        Position mistaken = GAME.toBuilder().place(cell, wrong).build();

        assertReadsWithoutDoubt(new Sketch().alone(mistaken), mistaken);
    }

    @Test
    void aMistakeInTheCluesOwnColourStandsTooAndIsNamed() {
        int cell = firstWithTwoCandidates();
        int wrong = Digits.first(Digits.all(9) & ~PUZZLE.candidates(cell));
        Position mistaken = PUZZLE.toBuilder().place(cell, wrong).build();
        Sketch sketch = new Sketch();
        sketch.placed = sketch.clue;

        Entry.Found found = only(sketch.alone(mistaken));

        assertThat(found.puzzle().position().valuesText()).isEqualTo(mistaken.valuesText());
        assertThat(found.warnings().toString()).contains(PUZZLE.geometry().cellName(cell));
    }

    @Test
    void cluesMayBeToldByTheirShadeAlone() {
        Sketch sketch = new Sketch();
        sketch.placed = sketch.clue;
        sketch.ground = cell -> PUZZLE.given(cell) != 0 ? new Color(0xdfdfdf) : sketch.paper;

        assertReadsWithoutDoubt(sketch.alone(GAME), GAME);
    }

    @Test
    void aGridNeedsNoBorderOrMargin() {
        Sketch sketch = new Sketch();
        sketch.border = false;

        assertReadsWithoutDoubt(sketch.draw(sketch.blank(9, 9), GAME, 0, 0), GAME);
    }

    @ParameterizedTest
    @CsvSource({"2,2,false", "2,3,false", "3,2,false", "2,4,false", "3,4,true", "4,4,false"})
    void sizesAndBoxesAreSeen(int height, int width, boolean inNumbers) {
        Position puzzle =
                Puzzles.of(Geometry.builder(height * width).boxes(height, width).build(), 1);
        Sketch sketch = new Sketch();
        sketch.pitch = 40;
        sketch.digitHeight = 0.48;
        if (inNumbers) {
            sketch.symbol = String::valueOf;
        }

        assertReadsWithoutDoubt(sketch.alone(puzzle), puzzle);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void regionsAreToldByHeavyLinesOrByColours(boolean coloured) {
        Position puzzle = Puzzles.of(Puzzles.jigsaw(), 1);
        Sketch sketch = new Sketch();
        if (coloured) {
            sketch.thinLine = sketch.thickLine;
            sketch.thickWidth = sketch.thinWidth;
            sketch.ground = cell -> Color.getHSBColor(puzzle.geometry().region(cell) * 4 / 9f, 0.25f, 1);
        }

        assertReadsWithoutDoubt(sketch.alone(puzzle), puzzle);
    }

    @Test
    void aSheetGivesItsPuzzlesInReadingOrder() {
        Sketch sketch = new Sketch();
        sketch.pitch = 34;
        BufferedImage sheet = sketch.blank(21, 21);
        for (int place = 0; place < 4; place++) {
            sketch.draw(sheet, Puzzles.classic(place), 1 + 10 * (place % 2), place < 2 ? 1 : 11);
        }

        assertThat(Pictures.read(Pictures.file(sheet, "png")))
                .map(entry -> ((Entry.Found) entry).puzzle().position())
                .isEqualTo(IntStream.range(0, 4).mapToObj(Puzzles::classic).toList());
    }

    private static int firstWithTwoCandidates() {
        return IntStream.range(0, 81)
                .filter(cell -> Digits.count(GAME.candidates(cell)) >= 2)
                .findFirst()
                .orElseThrow();
    }
}
