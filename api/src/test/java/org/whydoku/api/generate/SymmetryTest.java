package org.whydoku.api.generate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whydoku.api.grid.Geometry;

class SymmetryTest {
    private static final Geometry GRID = Geometry.classic();

    @ParameterizedTest
    @CsvSource({
        "none, r1c2",
        "rotational, r1c2 r9c8",
        "horizontal, r1c2 r9c2",
        "vertical, r1c2 r1c8",
        "diagonal, r1c2 r2c1",
        "antidiagonal, r1c2 r8c9",
        "quarter-turn, r1c2 r2c9 r8c1 r9c8",
        "both-axes, r1c2 r1c8 r9c2 r9c8",
        "both-diagonals, r1c2 r2c1 r8c9 r9c8",
        "full, r1c2 r1c8 r2c1 r2c9 r8c1 r8c9 r9c2 r9c8"
    })
    void anOrbitHasExactlyItsSymmetry(String id, String cells) {
        Symmetry symmetry = Symmetry.byId(id).orElseThrow();
        int[] orbit = symmetry.orbit(GRID, 1);
        BitSet set = new BitSet();
        Arrays.stream(orbit).forEach(set::set);

        assertThat(Arrays.stream(orbit).mapToObj(GRID::cellName)).containsExactly(cells.split(" "));
        assertThat(Symmetry.of(GRID, set)).isEqualTo(symmetry);
        assertThat(symmetry.orbit(GRID, 40)).containsExactly(40);
    }
}
