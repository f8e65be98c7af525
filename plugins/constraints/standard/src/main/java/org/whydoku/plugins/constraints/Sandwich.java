package org.whydoku.plugins.constraints;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pf4j.Extension;
import org.whydoku.api.constraint.Automaton;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.constraint.Parameter;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.constraint.Text;
import org.whydoku.api.grid.Geometry;

/** The sum 0 is a real clue: the lowest and the highest digit touch. */
@Extension
public final class Sandwich extends Kind {
    public Sandwich() {
        super(
                "sandwich",
                Text.of("sandwich", "Sandwich"),
                Text.of(
                        "A number outside the grid is the total of the digits between the lowest and the highest digit of its row or column.",
                        "Eine Zahl außerhalb des Gitters ist die Summe der Ziffern zwischen der kleinsten und der größten Ziffer ihrer Zeile oder Spalte."),
                Placement.ROW_OR_COLUMN,
                Parameter.required("sum", Text.of("sum", "Summe"), "5"));
    }

    @Override
    public void define(Clue clue, Definition definition) {
        int sum = clue.number("sum");
        int size = definition.grid().size();
        definition
                .name(Text.of(sum + " sandwich", sum + "er-Sandwich"))
                .rule(Text.of(
                        "The digits between 1 and " + size + " add up to " + sum + ".",
                        "Die Ziffern zwischen 1 und " + size + " ergeben " + sum + "."))
                .require(clue.cells(), new Between(size, sum))
                .draw(Figure.text(Point.before(definition.grid(), clue.cells()), 0.5, Integer.toString(sum)));
    }

    @Override
    public Optional<Clue> place(Geometry grid, int[] digits, int[] cells) {
        int[] crusts = IntStream.range(0, cells.length)
                .filter(index -> digits[cells[index]] == 1 || digits[cells[index]] == grid.size())
                .toArray();
        return withSumOf(Arrays.copyOfRange(cells, crusts[0] + 1, crusts[1]), digits, cells);
    }

    /** Between the crusts, the state is the sum so far. */
    private record Between(int size, int sum) implements Automaton {
        private static final long BEFORE = -1;
        private static final long AFTER = -2;

        @Override
        public long start() {
            return BEFORE;
        }

        @Override
        public long next(long state, int index, int digit) {
            if (digit == 1 || digit == size) {
                return state == BEFORE ? 0 : state == sum ? AFTER : REJECT;
            }
            return state < 0 ? state : state + digit <= sum ? state + digit : REJECT;
        }

        @Override
        public boolean accepts(long state) {
            return state == AFTER;
        }
    }
}
