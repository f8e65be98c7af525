package org.whydoku.plugins.drawn.killer;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.rules.Arguments;
import org.whydoku.plugins.drawn.rules.Conclude;
import org.whydoku.plugins.drawn.rules.Fillings;
import org.whydoku.plugins.drawn.rules.Rule;
import org.whydoku.plugins.drawn.rules.RuleStrategy;
import org.whydoku.plugins.drawn.rules.Rules;
import org.whydoku.plugins.drawn.rules.Totals;

/** Narrows the cells of the derived totals of one origin. */
abstract class TotalStrategy extends RuleStrategy {
    private final Totals.Origin origin;

    TotalStrategy(Technique.Builder technique, Totals.Origin origin) {
        super(technique, "cage");
        this.origin = origin;
    }

    static boolean narrow(Rules rules, Rule rule, Findings findings) {
        StepBuilder step = Arguments.start(rules, rule, findings);
        if (rule.cells.length == 1) {
            int digit = Digits.first(rules.supported(rule)[0]);
            return Conclude.with(step.variant("one"), Candidate.of(rule.cells[0], digit), rule.proof)
                    .report();
        }
        int used = rules.usedIn(rule, rule.cells);
        int[] targets = rules.unsupported(rule, target -> true);
        boolean plain = IntStream.range(0, rule.cells.length)
                .allMatch(layer -> rule.diagram.weight(layer) == rule.diagram.weight(0));
        if (plain
                && Arrays.stream(targets).noneMatch(target -> Digits.has(used, Candidate.digit(target)))
                && Fillings.haveFewCombinations(rules, rule)) {
            step.variant("combinations");
        } else {
            step.variant(Fillings.areFew(rules, rule) ? "fillings" : "bounds");
        }
        return Conclude.without(step, targets, rule.proof).report();
    }

    @Override
    protected List<Rule> rules(Rules rules, Findings findings) {
        return Totals.of(rules).from(origin);
    }

    @Override
    protected boolean applies(Rules rules, Rule rule) {
        return rules.canNarrow(rule);
    }

    @Override
    protected boolean examine(Rules rules, Rule rule, Findings findings) {
        return narrow(rules, rule, findings);
    }
}
