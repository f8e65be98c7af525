package org.whydoku.plugins.constraints;

import org.pf4j.Extension;
import org.whydoku.api.constraint.Automaton;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Text;
import org.whydoku.api.grid.Digits;

/** The state of its automaton is the set of digits that are too close to one on the line. */
@Extension
public final class Nabner extends Kind {
    public Nabner() {
        super(
                "nabner",
                Text.of("nabner", "Nabner"),
                Text.of(
                        "Any two digits on a red line differ by at least 2.",
                        "Je zwei Ziffern einer roten Linie unterscheiden sich um mindestens 2."),
                Placement.LINE);
    }

    @Override
    public void define(Clue clue, Definition definition) {
        int[] cells = Lines.eachOnce(clue.cells());
        definition
                .distinct(cells)
                .require(
                        cells,
                        (close, index, digit) ->
                                Digits.has((int) close, digit) ? Automaton.REJECT : close | ((0b111L << digit) >> 2))
                .draw(Lines.figure(definition.grid(), clue.cells(), "red"));
    }
}
