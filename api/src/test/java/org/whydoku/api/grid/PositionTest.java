package org.whydoku.api.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class PositionTest {
    private static final Position PUZZLE = Position.parse("1..............2");

    @Test
    void progressIsKeptApartFromThePuzzle() {
        Position played =
                PUZZLE.toBuilder().place(1, 2).restrict(2, Digits.of(3)).build();

        assertThat(played.givensText()).isEqualTo("1..............2");
        assertThat(played.valuesText()).isEqualTo("12.............2");
        assertThat(Digits.text(played.candidates(2))).isEqualTo("3");
        assertThat(Digits.text(played.basicCandidates(2))).isEqualTo("34");
        assertThat(played.puzzle()).isEqualTo(PUZZLE).isNotEqualTo(played);
    }

    @Test
    void aRemovalThatFilledCellsImplyIsNoProgress() {
        assertThat(PUZZLE.toBuilder().restrict(1, ~Digits.of(1)).build().hasProgress())
                .isFalse();
    }

    @Test
    void placedDigitsMayClashButGivensMayNot() {
        Geometry knight = Geometry.builder(4).rules(List.of(Rules.ANTIKNIGHT)).build();

        assertThat(PUZZLE.toBuilder().place(1, 1).build().value(1)).isEqualTo(1);
        assertThatThrownBy(() -> Position.parse("1..1............"))
                .hasMessage("1 is given twice in row 1: r1c1 and r1c4");
        assertThatThrownBy(() -> Position.parse(knight, "1.....1........."))
                .hasMessage("1 is given twice a knight's move apart: r1c1 and r2c3");
    }

    @Test
    void findsExactlyTheClashesOfAGridWithMoreThan64Houses() {
        Geometry grid = Geometry.of(25);
        for (int cell = 1; cell < grid.cellCount(); cell++) {
            Position.Builder builder =
                    Position.builder(grid).given(grid.cellCount() - 1, 7).given(cell - 1, 7);
            if (grid.sees(cell - 1, grid.cellCount() - 1)) {
                assertThatThrownBy(builder::build).hasMessageContaining("7 is given twice");
            } else {
                assertThat(builder.build().clueCount()).isEqualTo(2);
            }
        }
    }
}
