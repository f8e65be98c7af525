package org.whydoku.plugins.constraints;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.pf4j.Extension;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Parameter;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Text;

/** The modulus is 3, unless the clue gives one. */
@Extension
public final class ModularLine extends Kind {
    public ModularLine() {
        super(
                "modular",
                Text.of("modular line", "Restelinie"),
                Text.of(
                        "Any three cells in a row on a teal line leave different remainders when divided by 3.",
                        "Je drei aufeinanderfolgende Zellen einer türkisen Linie lassen beim Teilen durch 3 verschiedene Reste."),
                Placement.LINE,
                Parameter.optional("modulus", Text.of("modulus", "Teiler")));
    }

    @Override
    public void define(Clue clue, Definition definition) {
        int size = definition.grid().size();
        int modulus = clue.number("modulus", 3);
        if (modulus < 2 || modulus > Math.min(size, Classes.MAX_COUNT)) {
            throw new IllegalArgumentException("needs a modulus from 2 to " + Math.min(size, Classes.MAX_COUNT));
        }
        List<Integer> remainders = IntStream.rangeClosed(1, size)
                .mapToObj(digit -> digit % modulus + 1)
                .toList();
        definition
                .rule(Text.of(
                        "Any " + modulus + " cells in a row on this line leave different remainders when divided by "
                                + modulus + ".",
                        "Je " + modulus + " aufeinanderfolgende Zellen dieser Linie lassen beim Teilen durch " + modulus
                                + " verschiedene Reste."))
                .require(Lines.withEveryRun(clue.cells(), modulus), new Classes(remainders, modulus))
                .draw(Lines.figure(definition.grid(), clue.cells(), "teal"));
        if (modulus != 3) {
            definition.generalRule(
                    Text.of(
                            "On a teal line marked with a number, any so many cells in a row leave different remainders when divided by it.",
                            "Auf einer türkisen Linie mit einer Zahl lassen je so viele aufeinanderfolgende Zellen beim Teilen durch sie verschiedene Reste."));
            Edges.label(definition, Arrays.copyOf(clue.cells(), 2), Integer.toString(modulus));
        }
    }
}
