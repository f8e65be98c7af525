package org.whydoku.plugins.constraints;

import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.pf4j.Extension;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Text;

/** Bans the ratios that the black dots have, or 2 if there are none. A dot of either colour exempts its edge. */
@Extension
public final class NegativeRatio extends Kind {
    public NegativeRatio() {
        super(
                "negative-ratio",
                Text.of("rule that all black dots are given", "Regel, dass alle schwarzen Punkte gegeben sind"),
                Text.of(
                        "Neighbours with no dot between them are not in the ratio of a black dot.",
                        "Nachbarn ohne Punkt dazwischen stehen nicht im Verhältnis eines schwarzen Punkts."),
                Placement.GRID);
    }

    @Override
    public void define(Clue clue, Definition definition) {
        Set<Integer> ratios = new TreeSet<>();
        for (Clue dot : definition.clues()) {
            if (dot.kind().equals("kropki") && Kropki.isBlack(dot)) {
                ratios.add(dot.number("value", 2));
            }
        }
        if (ratios.isEmpty()) {
            ratios.add(2);
        }
        String list = ratios.stream().map(ratio -> "1:" + ratio).collect(Collectors.joining(", "));
        definition.rule(Text.of(
                "Neighbours with no dot between them are not in the ratio " + list + ".",
                "Nachbarn ohne Punkt dazwischen stehen nicht im Verhältnis " + list + "."));
        for (int[] pair : Edges.unmarked(definition, "kropki")) {
            definition.relate(pair[0], pair[1], (first, second) -> {
                int larger = Math.max(first, second);
                int smaller = Math.min(first, second);
                return larger % smaller != 0 || !ratios.contains(larger / smaller);
            });
        }
    }
}
