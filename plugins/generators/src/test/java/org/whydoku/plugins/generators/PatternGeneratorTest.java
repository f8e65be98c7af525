package org.whydoku.plugins.generators;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.BitSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.generate.Order;

class PatternGeneratorTest {
    @ParameterizedTest
    @ValueSource(ints = {4, 6, 9})
    void findsAnotherPuzzleOnTheCellsOfAMinimalOne(int size) {
        Order.Builder order = Order.builder(Geometry.of(size)).minimal(true);
        Position model = Workshop.make(order, 3);
        BitSet pattern = Workshop.clueCells(model);

        Position puzzle = Workshop.make(order.pattern(pattern), 4);

        assertThat(puzzle).isNotEqualTo(model);
        assertThat(Workshop.clueCells(puzzle)).isEqualTo(pattern);
        assertThat(Workshop.solutions(puzzle)).isOne();
        assertThat(Workshop.isMinimal(puzzle)).isTrue();
    }

    @Test
    void refusesTooFewClues() {
        assertThatThrownBy(() -> Workshop.make(onCells(Geometry.classic(), 0, 16), 1))
                .hasMessageContaining("has 16 clue cells")
                .hasMessageContaining("fewer than 17");
        assertThatThrownBy(() -> Workshop.make(onCells(Geometry.of(6), 0, 4), 1))
                .hasMessageContaining("fewer than 5");
    }

    @Test
    void refusesTwoEmptyRowsOfABandOnlyWhereTheyCanBeSwapped() {
        assertThatThrownBy(() -> Workshop.make(onCells(Geometry.classic(), 18, 81), 1))
                .hasMessageContaining("leaves row 1 and row 2 empty");

        Position diagonal = Workshop.make(onCells(Workshop.withRules(9, "diagonal"), 18, 81), 1);
        assertThat(diagonal.givensText()).startsWith(".".repeat(18));
        assertThat(Workshop.solutions(diagonal)).isOne();
    }

    private static Order.Builder onCells(Geometry geometry, int from, int to) {
        BitSet cells = new BitSet();
        cells.set(from, to);
        return Order.builder(geometry).pattern(cells);
    }
}
