package org.whydoku.api.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeometryTest {
    @ParameterizedTest
    @CsvSource({"4, 2, 2, 12", "6, 2, 3, 18", "7, 0, 0, 14", "12, 3, 4, 36", "16, 4, 4, 48", "25, 5, 5, 75"})
    void eachSizeHasItsUsualBoxes(int size, int height, int width, int houses) {
        Geometry grid = Geometry.of(size);

        assertThat(List.of(grid.boxHeight(), grid.boxWidth(), grid.houseCount()))
                .containsExactly(height, width, houses);
    }

    @ParameterizedTest
    @CsvSource({"diagonal, 29, 32", "windoku, 31, 20", "disjoint, 36, 24", "antiknight, 27, 28", "antiking, 27, 20"})
    void aRuleAddsHousesOrPeers(String rule, int houses, int peersOfTheCentre) {
        Geometry grid = Geometry.builder(9).rules(List.of(rule)).build();

        assertThat(grid.houseCount()).isEqualTo(houses);
        assertThat(grid.peers(grid.cell(4, 4))).hasSize(peersOfTheCentre);
        assertThat(IntStream.range(0, 81 * 81))
                .allMatch(pair -> grid.sees(pair / 81, pair % 81) == grid.sees(pair % 81, pair / 81));
    }

    @Test
    void aShapeThatCannotBeIsRefusedWithItsCause() {
        assertThatThrownBy(() -> Geometry.of(26)).hasMessage("the size must be from 4 to 25, not 26");
        assertThatThrownBy(() -> Geometry.builder(9).boxes(2, 4)).hasMessageContaining("2x4 do not fit");
        assertThatThrownBy(() -> Geometry.builder(9).rules(List.of("killer"))).hasMessageContaining("'killer'");
        assertThatThrownBy(() ->
                        Geometry.builder(4).regions("1111122233334444".chars().toArray()))
                .hasMessage("the jigsaw region that holds r1c1 has 5 cells instead of 4");
    }
}
