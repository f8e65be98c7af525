package org.whydoku.plugins.constraints;

import org.pf4j.Extension;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Text;

/** Only an X or a V exempts its edge, and both totals are always banned. */
@Extension
public final class NegativeXv extends Kind {
    public NegativeXv() {
        super(
                "negative-xv",
                Text.of("rule that every X and V is given", "Regel, dass alle X und V gegeben sind"),
                Text.of(
                        "Neighbours with no X or V between them add up to neither 5 nor 10.",
                        "Nachbarn ohne X oder V dazwischen ergeben weder 5 noch 10."),
                Placement.GRID);
    }

    @Override
    public void define(Clue clue, Definition definition) {
        for (int[] pair : Edges.unmarked(definition, "xv")) {
            definition.relate(pair[0], pair[1], (first, second) -> first + second != 5 && first + second != 10);
        }
    }
}
