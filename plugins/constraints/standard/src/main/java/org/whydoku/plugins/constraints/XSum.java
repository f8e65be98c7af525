package org.whydoku.plugins.constraints;

import java.util.Arrays;
import java.util.Optional;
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

/** The first digit says how many are added. */
@Extension
public final class XSum extends Kind {
    public XSum() {
        super(
                "x-sum",
                Text.of("X-sum", "X-Summe"),
                Text.of(
                        "A circled number outside the grid is the total of the first X digits from there, where X is the first digit.",
                        "Eine umkreiste Zahl außerhalb des Gitters ist die Summe der ersten X Ziffern von dort aus; X ist die erste Ziffer."),
                Placement.ROW_OR_COLUMN,
                Parameter.required("sum", Text.of("sum", "Summe"), "10"));
    }

    @Override
    public void define(Clue clue, Definition definition) {
        int sum = clue.number("sum");
        Point label = Point.before(definition.grid(), clue.cells());
        definition
                .name(Text.of("X-sum of " + sum, "X-Summe " + sum))
                .rule(Text.of(
                        "The first digit says how many, from the first on, add up to " + sum + ".",
                        "Die erste Ziffer sagt, wie viele von der ersten an " + sum + " ergeben."))
                .require(clue.cells(), new FirstDigits(sum))
                .draw(Figure.circle(label, 0.76, Figure.NONE, Figure.INK))
                .draw(Figure.text(label, 0.42, Integer.toString(sum)));
    }

    @Override
    public Optional<Clue> place(Geometry grid, int[] digits, int[] cells) {
        return withSumOf(Arrays.copyOf(cells, digits[cells[0]]), digits, cells);
    }

    /** The state holds the first digit and the sum so far, until the sum is complete. */
    private record FirstDigits(int total) implements Automaton {
        private static final int RADIX = 32;
        private static final long DONE = -1;

        @Override
        public long next(long state, int index, int digit) {
            if (state == DONE) {
                return DONE;
            }
            long count = index == 0 ? digit : state % RADIX;
            long sum = state / RADIX + digit;
            if (index + 1 == count) {
                return sum == total ? DONE : REJECT;
            }
            return sum < total ? sum * RADIX + count : REJECT;
        }
    }
}
