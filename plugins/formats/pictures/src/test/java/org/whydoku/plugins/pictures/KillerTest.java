package org.whydoku.plugins.pictures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.plugins.pictures.Pictures.assertReadsWithoutDoubt;

import java.awt.Color;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.api.grid.Position;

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
