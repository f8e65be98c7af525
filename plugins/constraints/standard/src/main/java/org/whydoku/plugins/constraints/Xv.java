package org.whydoku.plugins.constraints;

import org.pf4j.Extension;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Parameter;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Text;

/** A total of two neighbours, as a Roman numeral. */
@Extension
public final class Xv extends Kind {
    public Xv() {
        super(
                "xv",
                Text.of("X or V", "X oder V"),
                Text.of(
                        "Digits across an X add up to 10, and across a V to 5.",
                        "Ziffern an einem X ergeben 10, an einem V 5."),
                Placement.PAIR,
                Parameter.choice("sum", Text.of("sum", "Summe"), "10", "5"));
    }

    @Override
    public void define(Clue clue, Definition definition) {
        int sum = clue.number("sum", 10);
        String letter = sum == 10 ? "X" : "V";
        definition
                .name(Text.of(letter, letter))
                .rule(Text.of("These digits add up to " + sum + ".", "Diese Ziffern ergeben " + sum + "."))
                .total(clue.cells(), sum);
        Edges.label(definition, clue.cells(), letter);
    }
}
