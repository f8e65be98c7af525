package org.whydoku.plugins.constraints;

import java.util.Arrays;
import org.pf4j.Extension;
import org.whydoku.api.constraint.Automaton;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Parameter;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Text;

/** The least difference is half the size, rounded up, unless the clue gives one. Dutch whispers have one less. */
@Extension
public final class Whisper extends Kind {
    public Whisper() {
        super(
                "whisper",
                Text.of("whisper", "Flüsterlinie"),
                Text.of(
                        "Neighbours on a green line differ by at least half the highest digit: by 5 on a 9x9 grid.",
                        "Nachbarn auf einer grünen Linie unterscheiden sich um mindestens die Hälfte der größten Ziffer: um 5 in einem 9x9-Gitter."),
                Placement.LINE,
                Parameter.optional("difference", Text.of("least difference", "kleinste Differenz")));
    }

    @Override
    public void define(Clue clue, Definition definition) {
        int usual = (definition.grid().size() + 1) / 2;
        int least = clue.number("difference", usual);
        definition
                .rule(Text.of(
                        "Neighbours on this line differ by at least " + least + ".",
                        "Nachbarn auf dieser Linie unterscheiden sich um mindestens " + least + "."))
                .require(
                        clue.cells(),
                        (last, index, digit) ->
                                index == 0 || Math.abs(digit - last) >= least ? digit : Automaton.REJECT)
                .draw(Lines.figure(definition.grid(), clue.cells(), least == usual ? "green" : "orange"));
        String line = least == usual ? "a green line" : "an orange line marked " + least;
        String linie = least == usual ? "grünen Linie" : "mit " + least + " markierten orangen Linie";
        definition.generalRule(Text.of(
                "Neighbours on " + line + " differ by at least " + least + ".",
                "Nachbarn auf einer " + linie + " unterscheiden sich um mindestens " + least + "."));
        if (least != usual) {
            Edges.label(definition, Arrays.copyOf(clue.cells(), 2), Integer.toString(least));
        }
    }
}
