package org.whydoku.plugins.constraints;

import java.util.List;
import java.util.stream.IntStream;
import org.pf4j.Extension;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Text;

/** The bands are thirds. One spare digit goes to the middle band, and two go to the outer ones. */
@Extension
public final class EntropicLine extends Kind {
    public EntropicLine() {
        super(
                "entropic",
                Text.of("entropic line", "Entropielinie"),
                Text.of(
                        "Any three cells in a row on a yellow line hold a low, a middle and a high digit.",
                        "Je drei aufeinanderfolgende Zellen einer gelben Linie enthalten eine kleine, eine mittlere und eine große Ziffer."),
                Placement.LINE);
    }

    @Override
    public void define(Clue clue, Definition definition) {
        int size = definition.grid().size();
        int outer = (size + 1) / 3;
        List<Integer> bands = IntStream.rangeClosed(1, size)
                .mapToObj(digit -> digit <= outer ? 1 : digit <= size - outer ? 2 : 3)
                .toList();
        definition
                .require(Lines.withEveryRun(clue.cells(), 3), new Classes(bands, 3))
                .draw(Lines.figure(definition.grid(), clue.cells(), "yellow"));
    }
}
