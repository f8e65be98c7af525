package org.whydoku.plugins.drawn.lines;

import org.pf4j.Extension;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.rules.Conclude;
import org.whydoku.plugins.drawn.rules.Rule;
import org.whydoku.plugins.drawn.rules.RuleStrategy;
import org.whydoku.plugins.drawn.rules.Rules;

/** Pushes the lowest digits up a thermometer, and the highest down. */
@Extension
public final class ThermometerBounds extends RuleStrategy {
    public ThermometerBounds() {
        super(Technique.builder("thermometer-bounds", Level.EASY, 8).rank(45), "thermometer", "slow-thermometer");
    }

    @Override
    protected boolean examine(Rules rules, Rule rule, Findings findings) {
        int[] supported = rules.supported(rule);
        StepBuilder step = findings.step();
        for (int layer = 0; layer < supported.length; layer++) {
            step.markCandidates("lowest", rule.cells[layer], Integer.lowestOneBit(supported[layer]));
            step.markCandidates("highest", rule.cells[layer], Integer.highestOneBit(supported[layer]));
        }
        if (rules.hasOneFilling(rule)) {
            return Conclude.all(step.variant("fixed"), rules, rule).report();
        }
        int[] targets = rules.unsupported(rule, target -> {
            int used = rules.usedIn(rule, Candidate.cell(target));
            int digit = Digits.of(Candidate.digit(target));
            return digit < Integer.lowestOneBit(used) || digit > used;
        });
        return Conclude.without(step.variant("range"), targets, rule.proof).report();
    }
}
