package org.whydoku.plugins.pictures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.plugins.pictures.Pictures.assertReadsWithoutDoubt;

import java.awt.Color;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.io.Entry;

class KillerTest {
    private static final Position KILLER = Puzzles.killer(1);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void cagesAreReadWithThePlayersDigitsAndMarks(boolean dark) {
        Position game = Puzzles.thinned(Puzzles.played(KILLER, 20));
        Sketch sketch = (dark ? Sketch.dark() : new Sketch()).withCagesOf(KILLER);
        sketch.pitch = 84;
        sketch.marks = game::candidates;

        assertReadsWithoutDoubt(sketch.inAnApp(game), game);
    }

    @Test
    void aFewTinyMarksAreNotOverlooked() {
        Position game = Puzzles.thinned(Puzzles.played(KILLER, 20));
        List<Integer> marked = threeOpenCells(game, 25);
        Sketch sketch = new Sketch().withCagesOf(KILLER);
        sketch.pitch = 48;
        sketch.marks = cell -> marked.contains(cell) ? game.candidates(cell) : 0;

        Position read = Pictures.only(sketch.inAnApp(game)).puzzle().position();

        assertThat(marked).allMatch(cell -> read.candidates(cell) == game.candidates(cell));
    }

    @Test
    void aLoneMarkInTheMiddleIsNoDigit() {
        Position game = Puzzles.thinned(Puzzles.played(KILLER, 20));
        List<Integer> marked = threeOpenCells(game, 34);
        Sketch sketch = Sketch.dark().withCagesOf(KILLER);
        sketch.pitch = 48;
        sketch.marksInTheMiddle = true;
        sketch.markHeight = 0.27;
        sketch.marks = cell -> marked.contains(cell) ? Digits.of(Digits.first(game.candidates(cell))) : 0;

        Entry.Found found = Pictures.only(sketch.inAnApp(game));

        assertThat(found.puzzle().position().valuesText()).isEqualTo(game.valuesText());
        assertThat(found.warnings()).anyMatch(warning -> warning.contains("notes"));
    }

    private static List<Integer> threeOpenCells(Position game, long seed) {
        return Puzzles.shuffled(81, seed).stream()
                .filter(cell -> game.value(cell) == 0)
                .limit(3)
                .toList();
    }

    @Test
    void cagesMayBeToldByColourAlone() {
        Sketch sketch = new Sketch().withCagesOf(KILLER);
        sketch.pitch = 70;
        sketch.outlines = false;
        sketch.ground = cell -> Color.getHSBColor(sketch.cages[cell] * 0.382f, 0.3f, 1);

        assertReadsWithoutDoubt(sketch.alone(KILLER), KILLER);
    }

    @Test
    void totalsThatDoNotAddUpAreNotPassedInSilence() {
        Sketch sketch = new Sketch().withCagesOf(KILLER);
        sketch.pitch = 70;
        sketch.totals[0]++;

        assertThat(Pictures.only(sketch.alone(KILLER)).warnings()).anyMatch(warning -> warning.contains("total"));
    }
}
