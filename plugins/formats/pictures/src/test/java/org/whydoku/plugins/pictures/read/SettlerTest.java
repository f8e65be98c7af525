package org.whydoku.plugins.pictures.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;

class SettlerTest {
    private static final Position PUZZLE =
            Position.parse("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");

    private final double[][] chances = new double[81][10];

    SettlerTest() {
        for (int cell = 0; cell < 81; cell++) {
            Arrays.fill(chances[cell], 1e-9);
            chances[cell][PUZZLE.given(cell)] = 1;
        }
    }

    @Test
    void twoCluesThatClashGiveWayToTheirNextReadings() {
        misread(0, 6, 0.9);
        misread(1, 8, 0.99);

        Clues clues = settle();

        assertThat(clues.digits)
                .isEqualTo(IntStream.range(0, 81).map(PUZZLE::given).toArray());
        assertThat(clues.settled).containsExactly(0, 1);
        assertThat(clues.doubtful).isEmpty();
    }

    @Test
    void aClearClueIsNotChangedToSuitThePuzzleButNamed() {
        misread(0, 6, 1 - 1e-9);

        Clues clues = settle();

        assertThat(clues.digits[0]).isEqualTo(6);
        assertThat(clues.solutions).isZero();
        assertThat(clues.doubtful).containsExactly(0, 9);
    }

    @Test
    void aWrongClueThatClashesWithNoneIsAmongTheSuspects() {
        misread(2, 1, 1 - 1e-8);

        assertThat(settle().doubtful).contains(2).hasSizeLessThanOrEqualTo(8);
    }

    @Test
    void aSecondReadingIsADoubtOnlyIfThePuzzleAllowsIt() {
        misread(2, 4, 0.1);
        misread(3, 5, 0.1);

        Clues clues = settle();

        assertThat(clues.settled).isEmpty();
        assertThat(clues.doubtful).containsExactly(2);
    }

    private void misread(int cell, int digit, double chance) {
        chances[cell][PUZZLE.given(cell)] = 1 - chance;
        chances[cell][digit] = chance;
    }

    private Clues settle() {
        return new Settler(Geometry.classic(), new Counter(new Cancellation()), chances).settled();
    }
}
