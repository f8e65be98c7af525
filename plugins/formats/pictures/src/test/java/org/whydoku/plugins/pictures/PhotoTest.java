package org.whydoku.plugins.pictures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.plugins.pictures.Pictures.only;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.io.Entry;

class PhotoTest {
    private static final Position PUZZLE = Puzzles.classic(2);

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void aBentShadedPageIsReadAtAnyQuarterTurn(int turns) {
        Position puzzle = Puzzles.classic(turns);
        BufferedImage photo = Camera.shoot(print().inANewspaper(puzzle), 640, turns, 1.3, new SplittableRandom(turns));

        assertThat(only(Pictures.read(Pictures.file(photo, "jpeg"))).puzzle().position())
                .isEqualTo(puzzle);
    }

    @Test
    void handwritingIsNoClueAndIsNeverMisreadInSilence() {
        Position game = Puzzles.played(PUZZLE, 25);
        Sketch sketch = print();
        sketch.hand = new SplittableRandom(1);
        sketch.placed = Color.DARK_GRAY;

        Entry.Found found = only(Camera.shoot(sketch.inANewspaper(game), 700, 0, 0.8, new SplittableRandom(1)));

        Position read = found.puzzle().position();
        assertThat(read.puzzle()).isEqualTo(PUZZLE);
        assertThat(read.valuesText().replace(".", "")).hasSizeGreaterThan(PUZZLE.clueCount() + 20);
        for (int cell = 0; cell < 81; cell++) {
            if (read.value(cell) != game.value(cell)) {
                assertThat(found.warnings().toString()).contains(game.geometry().cellName(cell));
            }
        }
    }

    @Test
    void pencilIsNotTakenForTheCluesEvenIfItAloneMakesThePuzzle() {
        Position tooFew = Position.parse(PUZZLE.givensText().substring(0, 54) + ".".repeat(27));
        Position.Builder full = tooFew.toBuilder();
        int[] solution = Puzzles.solution(PUZZLE);
        for (int cell = 0; cell < 81; cell++) {
            full.place(cell, solution[cell]);
        }
        Sketch sketch = print();
        sketch.hand = new SplittableRandom(2);
        sketch.placed = Color.GRAY;

        assertThat(only(sketch.alone(full.build())).puzzle().position().puzzle())
                .isEqualTo(tooFew);
    }

    @Test
    void aGridThatTouchesAnotherIsToldFromIt() {
        Sketch sketch = print();
        BufferedImage page = sketch.blank(15, 15);
        sketch.draw(page, Puzzles.classic(5), -5, 3);
        sketch.draw(page, PUZZLE, 4.2, 3);

        assertThat(only(Camera.shoot(page, 700, 0, 0.8, new SplittableRandom(3)))
                        .puzzle()
                        .position())
                .isEqualTo(PUZZLE);
    }

    @Test
    void aGridThatIsCutOffIsNotReadInSilence() {
        BufferedImage whole = print().alone(PUZZLE);

        Entry.Found found = only(whole.getSubimage(0, 0, whole.getWidth(), whole.getHeight() * 84 / 100));

        assertThat(found.warnings()).anyMatch(warning -> warning.contains("cuts off r9c1, r9c2"));
    }

    @Test
    void cornersStandInForLinesThatCannotBeSeen() {
        Sketch sketch = print();
        sketch.thinLine = sketch.paper;
        sketch.thickLine = sketch.paper;
        byte[] file = Pictures.file(sketch.alone(PUZZLE), "png");

        assertThat(Pictures.refusal(Pictures.read(file))).contains("no grid", "corners");
        assertThat(only(Pictures.read(file, Map.of("corners", "91,91,9,9,9.5,91,91,9")))
                        .puzzle()
                        .position())
                .isEqualTo(PUZZLE);
        assertThat(Pictures.refusal(Pictures.read(file, Map.of("corners", "1,2,3"))))
                .contains("four pairs", "'1,2,3'");
        assertThat(Pictures.refusal(Pictures.read(file, Map.of("corners", "5,5,5,5,5,5,5,5"))))
                .contains("enclose no grid");
    }

    @Test
    void thePictureComesAlongOnlyForAReview() {
        byte[] file = Pictures.file(print().alone(PUZZLE), "png");

        assertThat(only(Pictures.read(file)).puzzle().details()).isEmpty();
        assertThat(only(Pictures.read(file, Map.of(Puzzle.REVIEW, "true")))
                        .puzzle()
                        .detail(Puzzle.PICTURE))
                .startsWith("data:image/jpeg;base64,/9j/");
    }

    private static Sketch print() {
        Sketch sketch = new Sketch();
        sketch.thinLine = Color.BLACK;
        return sketch;
    }
}
