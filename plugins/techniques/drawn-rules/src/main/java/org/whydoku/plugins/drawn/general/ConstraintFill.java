package org.whydoku.plugins.drawn.general;

import org.pf4j.Extension;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.rules.Arguments;
import org.whydoku.plugins.drawn.rules.Conclude;
import org.whydoku.plugins.drawn.rules.Fillings;
import org.whydoku.plugins.drawn.rules.Rule;
import org.whydoku.plugins.drawn.rules.RuleStrategy;
import org.whydoku.plugins.drawn.rules.Rules;

/** Removes what no filling of a constraint has. Every other technique here says some of this in better words. */
@Extension
public final class ConstraintFill extends RuleStrategy {
    public ConstraintFill() {
        super(Technique.builder("constraint-fill", Level.MEDIUM, 20).rank(25), "cage");
    }

    @Override
    protected boolean applies(Rules rules, Rule rule) {
        return rules.canNarrow(rule) || rules.supported(rule)[0] == 0;
    }

    @Override
    protected boolean examine(Rules rules, Rule rule, Findings findings) {
        StepBuilder step = Arguments.start(rules, rule, findings);
        if (rules.canNarrow(rule)) {
            step.variant(Fillings.areFew(rules, rule) ? "few" : "");
            return Conclude.all(step, rules, rule).report();
        }
        int first = rules.emptyCells(rule)[0];
        int[] targets = rules.unsupported(rule, target -> Candidate.cell(target) == first);
        return Conclude.without(step.variant("none"), targets, rule.proof).report();
    }
}
