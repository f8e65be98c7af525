package org.whydoku.plugins.drawn.lines;

import org.pf4j.Extension;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.rules.Arguments;
import org.whydoku.plugins.drawn.rules.Conclude;
import org.whydoku.plugins.drawn.rules.Rule;
import org.whydoku.plugins.drawn.rules.RuleStrategy;
import org.whydoku.plugins.drawn.rules.Rules;

/** A renban keeps the digits of the runs that still fit. */
@Extension
public final class RenbanWindow extends RuleStrategy {
    public RenbanWindow() {
        super(Technique.builder("renban-window", Level.EASY, 10).rank(56), "renban");
    }

    @Override
    protected boolean examine(Rules rules, Rule rule, Findings findings) {
        int used = rules.usedIn(rule, rule.cells);
        int[] targets = rules.unsupported(rule, target -> !Digits.has(used, Candidate.digit(target)));
        StepBuilder step = Arguments.start(rules, rule, findings).number("length", rule.cells.length);
        step.number("least", Digits.first(used)).number("most", Digits.first(Integer.highestOneBit(used)));
        return Conclude.without(step, targets, rule.proof).report();
    }
}
