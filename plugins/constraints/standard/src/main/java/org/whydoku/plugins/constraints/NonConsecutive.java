package org.whydoku.plugins.constraints;

import org.pf4j.Extension;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Parameter;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Text;

/** A dot of either colour exempts its edge, unless the clue says that none does. */
@Extension
public final class NonConsecutive extends Kind {
    public NonConsecutive() {
        super(
                "nonconsecutive",
                Text.of("non-consecutive rule", "Regel ohne Nachbarzahlen"),
                Text.of(
                        "Neighbours with no dot between them do not differ by 1.",
                        "Nachbarn ohne Punkt dazwischen unterscheiden sich nicht um 1."),
                Placement.GRID,
                Parameter.choice("except", Text.of("except at", "außer an"), "dots", "nowhere"));
    }

    @Override
    public void define(Clue clue, Definition definition) {
        boolean everywhere = clue.text("except").equals("nowhere");
        if (everywhere
                || definition.clues().stream().noneMatch(other -> other.kind().equals("kropki"))) {
            Text rule = Text.of("Neighbours do not differ by 1.", "Nachbarn unterscheiden sich nicht um 1.");
            definition.rule(rule).generalRule(rule);
        }
        for (int[] pair : everywhere ? Edges.unmarked(definition) : Edges.unmarked(definition, "kropki")) {
            definition.relate(pair[0], pair[1], (first, second) -> Math.abs(first - second) != 1);
        }
    }
}
