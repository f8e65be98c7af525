package org.whydoku.plugins.drawn.lines;

import java.util.stream.IntStream;
import org.pf4j.Extension;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.rules.Arguments;
import org.whydoku.plugins.drawn.rules.Conclude;
import org.whydoku.plugins.drawn.rules.Rule;
import org.whydoku.plugins.drawn.rules.RuleStrategy;
import org.whydoku.plugins.drawn.rules.Rules;

/** A high digit near a skyscraper clue would hide too many. */
@Extension
public final class SkyscraperBound extends RuleStrategy {
    public SkyscraperBound() {
        super(Technique.builder("skyscraper-bound", Level.MEDIUM, 20).rank(6), "skyscraper");
    }

    @Override
    protected boolean examine(Rules rules, Rule rule, Findings findings) {
        int count = rules.clueOf(rule).number("count");
        int highestFirst = rules.geometry.size() - count + 1;
        int[] targets = rules.unsupported(
                rule,
                target -> IntStream.range(0, count)
                        .anyMatch(layer -> rule.cells[layer] == Candidate.cell(target)
                                && Candidate.digit(target) > highestFirst + layer));
        StepBuilder step =
                Arguments.start(rules, rule, findings).number("count", count).number("most", highestFirst);
        return Conclude.without(step, targets, rule.proof).report();
    }
}
