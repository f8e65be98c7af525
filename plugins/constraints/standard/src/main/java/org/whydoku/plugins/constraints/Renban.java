package org.whydoku.plugins.constraints;

import org.pf4j.Extension;
import org.whydoku.api.constraint.Automaton;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Text;
import org.whydoku.api.grid.Digits;

/** An unbroken run of digits, in any order. */
@Extension
public final class Renban extends Kind {
    public Renban() {
        super(
                "renban",
                Text.of("renban", "Renban"),
                Text.of(
                        "A purple line holds an unbroken run of different digits, in any order.",
                        "Eine violette Linie enthält eine lückenlose Folge verschiedener Ziffern in beliebiger Reihenfolge."),
                Placement.LINE);
    }

    @Override
    public void define(Clue clue, Definition definition) {
        int[] cells = Lines.eachOnce(clue.cells());
        definition
                .distinct(cells)
                .require(cells, new Within(cells.length))
                .draw(Lines.figure(definition.grid(), clue.cells(), "purple"));
    }

    /** The state is the set of digits at which a run could start that holds all digits so far. */
    private record Within(int length) implements Automaton {
        @Override
        public long start() {
            return -1;
        }

        @Override
        public long next(long starts, int index, int digit) {
            long left = starts & Digits.all(digit) & ~Digits.all(Math.max(0, digit - length));
            return left == 0 ? REJECT : left;
        }
    }
}
