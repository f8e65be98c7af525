package org.whydoku.plugins.drawn.lines;

import org.pf4j.Extension;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.rules.Conclude;
import org.whydoku.plugins.drawn.rules.Rule;
import org.whydoku.plugins.drawn.rules.RuleStrategy;
import org.whydoku.plugins.drawn.rules.Rules;

/** Only some first digits let an X-sum reach its total. */
@Extension
public final class XSumLength extends RuleStrategy {
    public XSumLength() {
        super(Technique.builder("x-sum-length", Level.MEDIUM, 20).rank(5), "x-sum");
    }

    @Override
    protected boolean examine(Rules rules, Rule rule, Findings findings) {
        int first = rule.cells[0];
        if (!rules.isEmpty(first)) {
            return Stretch.report(rules, rule, 0, rules.board.value(first), findings);
        }
        StepBuilder step = findings.step().markCandidates("length", first, rules.supported(rule)[0]);
        step.number("sum", rules.clueOf(rule).number("sum"));
        return Conclude.without(step, rules.unsupported(rule, target -> Candidate.cell(target) == first), rule.proof)
                .report();
    }
}
