package org.whydoku.plugins.drawn.lines;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.rules.Arguments;
import org.whydoku.plugins.drawn.rules.Conclude;
import org.whydoku.plugins.drawn.rules.Rule;
import org.whydoku.plugins.drawn.rules.RuleStrategy;
import org.whydoku.plugins.drawn.rules.Rules;

/** The ends of a between line or a lockout line must leave room for the cells between them. */
@Extension
public final class LineEnds extends RuleStrategy {
    public LineEnds() {
        super(Technique.builder("line-ends", Level.MEDIUM, 20).rank(7), "between", "lockout");
    }

    @Override
    protected boolean examine(Rules rules, Rule rule, Findings findings) {
        int[] line = rules.clueOf(rule).cells();
        int first = line[0];
        int last = line[line.length - 1];
        StepBuilder step = Arguments.start(rules, rule, findings)
                .markCandidates("one-end", first, rules.usedIn(rule, first))
                .markCandidates("other-end", last, rules.usedIn(rule, last));
        return Conclude.without(step, rules.unsupported(rule, target -> true), rule.proof)
                .report();
    }
}
