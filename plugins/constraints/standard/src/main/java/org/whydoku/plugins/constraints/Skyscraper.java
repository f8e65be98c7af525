package org.whydoku.plugins.constraints;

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

/** Digits are heights, and the clue counts those that can be seen. */
@Extension
public final class Skyscraper extends Kind {
    public Skyscraper() {
        super(
                "skyscraper",
                Text.of("skyscraper clue", "Hochhaus-Hinweis"),
                Text.of(
                        "A number in a square outside the grid counts the digits that are higher than all before them, seen from there.",
                        "Eine Zahl im Quadrat außerhalb des Gitters zählt die Ziffern, die von dort aus größer sind als alle davor."),
                Placement.ROW_OR_COLUMN,
                Parameter.required("count", Text.of("visible", "sichtbar"), "3"));
    }

    @Override
    public void define(Clue clue, Definition definition) {
        int count = clue.number("count");
        Point label = Point.before(definition.grid(), clue.cells());
        definition
                .rule(Text.of(
                        "Exactly " + count + " of these digits are higher than all before them.",
                        "Genau " + count + " dieser Ziffern sind größer als alle davor."))
                .require(clue.cells(), new Visible(count))
                .draw(Figure.square(label, 0.68, Figure.NONE, Figure.INK))
                .draw(Figure.text(label, 0.42, Integer.toString(count)));
    }

    @Override
    public Optional<Clue> place(Geometry grid, int[] digits, int[] cells) {
        int highest = 0;
        int count = 0;
        for (int cell : cells) {
            count += digits[cell] > highest ? 1 : 0;
            highest = Math.max(highest, digits[cell]);
        }
        return Optional.of(Clue.of(id(), cells).with("count", count));
    }

    /** The state holds how many have been seen, and the highest. */
    private record Visible(int count) implements Automaton {
        private static final int RADIX = 32;

        @Override
        public long next(long state, int index, int digit) {
            if (digit <= state % RADIX) {
                return state;
            }
            return state / RADIX < count ? (state / RADIX + 1) * RADIX + digit : REJECT;
        }

        @Override
        public boolean accepts(long state) {
            return state / RADIX == count;
        }
    }
}
