package org.whydoku.plugins.exotic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;

/** Draws a pattern on an empty grid. Cells are written as in "r47c3 r5c12". */
final class Sketch {
    private final Geometry geometry;
    private final Position.Builder builder;

    Sketch() {
        this(Geometry.classic());
    }

    Sketch(Geometry geometry) {
        this.geometry = geometry;
        builder = Position.builder(geometry);
    }

    Sketch only(String digits, String cells) {
        cells(cells).forEach(cell -> builder.restrict(cell, mask(digits)));
        return this;
    }

    Sketch strike(String digits, String cells) {
        cells(cells).forEach(cell -> builder.restrict(cell, ~mask(digits)));
        return this;
    }

    /** Anything follows from a position with no solution, so a sketch must have one. */
    Position position() {
        Position position = builder.build();
        assertThat(new Counter(new Cancellation()).count(position, 1)).isOne();
        return position;
    }

    /** Writes the conclusion that none of these digits goes in these cells of a classic grid. */
    static String none(String digits, String cells) {
        List<String> facts = new ArrayList<>();
        for (int cell : new Sketch().cells(cells).stream().sorted().toList()) {
            digits.chars().forEach(digit -> facts.add(Geometry.classic().cellName(cell) + "<>" + (char) digit));
        }
        return String.join(", ", facts);
    }

    private List<Integer> cells(String text) {
        List<Integer> cells = new ArrayList<>();
        for (String block : text.split(" ", -1)) {
            int split = block.indexOf('c');
            for (int row : Digits.toArray(mask(block.substring(1, split)))) {
                for (int column : Digits.toArray(mask(block.substring(split + 1)))) {
                    cells.add(geometry.cell(row - 1, column - 1));
                }
            }
        }
        return cells;
    }

    private static int mask(String symbols) {
        return symbols.chars()
                .map(symbol -> Digits.of(Digits.fromSymbol((char) symbol)))
                .reduce(0, (some, more) -> some | more);
    }
}
