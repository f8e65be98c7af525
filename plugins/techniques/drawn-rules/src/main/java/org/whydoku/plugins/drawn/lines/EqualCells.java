package org.whydoku.plugins.drawn.lines;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.rules.Conclude;
import org.whydoku.plugins.drawn.rules.Rule;
import org.whydoku.plugins.drawn.rules.RuleStrategy;
import org.whydoku.plugins.drawn.rules.Rules;

/** Cells that a palindrome or a clone makes equal have the same candidates. */
@Extension
public final class EqualCells extends RuleStrategy {
    public EqualCells() {
        super(Technique.builder("equal-cells", Level.EASY, 6).rank(48), "palindrome", "clone");
    }

    @Override
    protected boolean examine(Rules rules, Rule rule, Findings findings) {
        StepBuilder step =
                Conclude.mark(findings.step(), "pair", rule.cells).digits("common", rules.supported(rule)[0]);
        return Conclude.without(step, rules.unsupported(rule, target -> true), rule.proof)
                .report();
    }
}
