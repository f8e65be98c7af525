package org.whydoku.plugins.generators;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.BitSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.api.generate.Symmetry;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.generate.Order;
import org.whydoku.engine.generate.RatingBand;

class DigGeneratorTest {
    @ParameterizedTest
    @ValueSource(ints = {4, 5, 6, 7, 8, 9, 10, 12, 13, 16, 25})
    void makesAProperPuzzleOfEverySize(int size) {
        Position puzzle = Workshop.make(Order.builder(Geometry.of(size)), size);

        assertThat(puzzle.geometry()).isEqualTo(Geometry.of(size));
        assertThat(Workshop.solutions(puzzle)).isOne();
        assertThat(puzzle.clueCount()).isLessThan(size * size * 3 / 5);
    }

    @ParameterizedTest
    @EnumSource(Symmetry.class)
    void keepsEverySymmetry(Symmetry symmetry) {
        Position puzzle = Workshop.make(Order.builder(Geometry.classic()).symmetry(symmetry.id()), 1);

        assertThat(symmetry.holds(puzzle.geometry(), Workshop.clueCells(puzzle)))
                .isTrue();
        assertThat(Workshop.solutions(puzzle)).isOne();
    }

    @ParameterizedTest
    @CsvSource({
        "9, diagonal, none",
        "9, windoku, rotational",
        "9, disjoint, diagonal",
        "9, antiknight, none",
        "9, antiking diagonal, none",
        "6, antiknight, rotational",
        "10, diagonal, none"
    })
    void noClueOfAMinimalPuzzleCanGo(int size, String rules, String symmetry) {
        Order.Builder order = Order.builder(Workshop.withRules(size, rules));
        Position puzzle = Workshop.make(order.minimal(true).symmetry(symmetry), 1);

        assertThat(Workshop.solutions(puzzle)).isOne();
        assertThat(Workshop.isMinimal(puzzle)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 5, 6, 7, 9, 11, 12})
    void randomRegionsAreInOnePieceAndNotTheBoxes(int size) {
        Position puzzle = Workshop.make(Order.builder(Geometry.of(size)).randomRegions(true), 1);
        Geometry geometry = puzzle.geometry();

        assertThat(Workshop.solutions(puzzle)).isOne();
        assertThat(geometry.boxHeight()).isZero();
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            assertThat(flood(geometry, cell, new BitSet()).cardinality()).isEqualTo(size);
        }
        assertThat(Workshop.make(Order.builder(Geometry.of(size)).randomRegions(true), 2)
                        .geometry())
                .isNotEqualTo(geometry);
    }

    @Test
    void putsCluesBackForAnEasyPuzzle() {
        Order.Builder order = Order.builder(Geometry.classic()).rating(RatingBand.parse("3.0-3.1"));

        assertThat(Workshop.make(order, 1).clueCount()).isBetween(50, 51);
    }

    @Test
    void reachesAPuzzleThatChanceSeldomGives() {
        Order.Builder order = Order.builder(Geometry.classic()).minimal(true).rating(RatingBand.parse("6.1-9"));
        Position puzzle = Workshop.make(order, 1);

        assertThat(puzzle.clueCount()).isLessThanOrEqualTo(20);
        assertThat(Workshop.solutions(puzzle)).isOne();
    }

    @Test
    void saysThatNoGridFitsTheRules() {
        assertThatThrownBy(() -> Workshop.make(Order.builder(Workshop.withRules(4, "antiking")), 1))
                .hasMessage("no 4x4 grid can be filled under the rules antiking");
    }

    @Test
    void saysThatNoGridFitsTheLayout() {
        // Region A is row 1 with r2c1 in place of r1c1, so these two would have to be equal.
        int[] labels = "BAAAABBBCCDDCCDD".chars().toArray();
        Order.Builder order = Order.builder(Geometry.builder(4).regions(labels).build());

        assertThatThrownBy(() -> Workshop.make(order, 1)).hasMessage("no 4x4 grid can be filled on this jigsaw layout");
    }

    private static BitSet flood(Geometry geometry, int cell, BitSet reached) {
        reached.set(cell);
        for (int other = 0; other < geometry.cellCount(); other++) {
            int apart = Math.abs(geometry.row(cell) - geometry.row(other))
                    + Math.abs(geometry.column(cell) - geometry.column(other));
            if (apart == 1 && !reached.get(other) && geometry.region(other) == geometry.region(cell)) {
                flood(geometry, other, reached);
            }
        }
        return reached;
    }
}
