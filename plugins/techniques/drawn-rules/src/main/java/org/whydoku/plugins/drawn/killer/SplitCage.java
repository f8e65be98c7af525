package org.whydoku.plugins.drawn.killer;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.pf4j.Extension;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.rules.Rule;
import org.whydoku.plugins.drawn.rules.Rules;
import org.whydoku.plugins.drawn.rules.Totals;

/** A derived total that is one part of a cage, or what is left of one derived total without another. */
@Extension
public final class SplitCage extends TotalStrategy {
    public SplitCage() {
        super(Technique.builder("split-cage", Level.MEDIUM, 40).rank(31), Totals.Origin.SPLIT);
    }

    @Override
    protected List<Rule> rules(Rules rules, Findings findings) {
        Totals totals = Totals.of(rules);
        Stream<Rule> parts = Stream.of(Totals.Origin.INNIES, Totals.Origin.OUTIES)
                .flatMap(origin -> totals.from(origin).stream())
                .filter(part -> part.cells.length > 1 && isInOneCage(rules, part));
        return Stream.concat(parts, super.rules(rules, findings).stream()).toList();
    }

    private static boolean isInOneCage(Rules rules, Rule part) {
        return rules.open().stream()
                .anyMatch(cage ->
                        cage.kind.equals("cage") && Arrays.stream(part.cells).allMatch(cage::has));
    }
}
