package org.whydoku.testkit;

import java.util.List;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;

/**
 * Draws a pattern on an empty grid, as a textbook does: every candidate stays unless the sketch takes it away.
 *
 * <pre>{@code
 * Sketch.classic().cells("r1c1=12 r1c5=23").places(3, "row 4", "r4c5 r4c9").position()
 * }</pre>
 */
public final class Sketch {
    private final Geometry geometry;
    private final Position.Builder position;

    private Sketch(Geometry geometry) {
        this.geometry = geometry;
        position = Position.builder(geometry);
    }

    /** Starts on the 9x9 grid. */
    public static Sketch classic() {
        return on(Geometry.classic());
    }

    /** Starts on the 9x9 grid with these variant rules. */
    public static Sketch withRules(String... rules) {
        return on(Geometry.builder(9).rules(List.of(rules)).build());
    }

    /** Starts on any grid. */
    public static Sketch on(Geometry geometry) {
        return new Sketch(geometry);
    }

    /** Leaves cells just the candidates named, as in {@code r1c1=12 r1c5=23}. */
    public Sketch cells(String marks) {
        for (String mark : marks.split(" ", -1)) {
            int sign = mark.indexOf('=');
            if (sign < 0) {
                throw new IllegalArgumentException("'" + mark + "' is not like r1c1=12");
            }
            int digits = 0;
            for (char symbol : mark.substring(sign + 1).toCharArray()) {
                int digit = Digits.fromSymbol(symbol);
                if (digit < 1 || digit > geometry.size()) {
                    throw new IllegalArgumentException(
                            "'" + symbol + "' in '" + mark + "' is not a digit of this grid");
                }
                digits |= Digits.of(digit);
            }
            position.restrict(cell(mark.substring(0, sign)), digits);
        }
        return this;
    }

    /** Leaves a digit just these cells, as in {@code r4c5 r4c9}, of a house such as {@code row 4} or {@code box 6}. */
    public Sketch places(int digit, String house, String cells) {
        int number = house(house);
        List<String> kept = List.of(cells.split(" ", -1));
        for (String name : kept) {
            if (geometry.indexIn(number, cell(name)) < 0) {
                throw new IllegalArgumentException(name + " is not in " + house);
            }
        }
        for (int cell : geometry.house(number).cells()) {
            if (!kept.contains(geometry.cellName(cell))) {
                position.restrict(cell, Digits.all(geometry.size()) & ~Digits.of(digit));
            }
        }
        return this;
    }

    /** Sets a clue. */
    public Sketch given(String cell, int digit) {
        position.given(cell(cell), digit);
        return this;
    }

    /** Fills a cell as a solver would, without making it a clue. */
    public Sketch placed(String cell, int digit) {
        position.place(cell(cell), digit);
        return this;
    }

    /** Returns what is drawn so far. */
    public Position position() {
        return position.build();
    }

    private int cell(String name) {
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            if (geometry.cellName(cell).equals(name)) {
                return cell;
            }
        }
        throw new IllegalArgumentException("there is no cell '" + name + "'");
    }

    private int house(String name) {
        for (int house = 0; house < geometry.houseCount(); house++) {
            if (geometry.house(house).toString().equals(name)) {
                return house;
            }
        }
        throw new IllegalArgumentException("there is no house '" + name + "'");
    }
}
