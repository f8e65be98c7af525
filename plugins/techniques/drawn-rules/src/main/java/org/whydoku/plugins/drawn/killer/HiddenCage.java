package org.whydoku.plugins.drawn.killer;

import java.util.List;
import org.pf4j.Extension;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.rules.Arguments;
import org.whydoku.plugins.drawn.rules.Rule;
import org.whydoku.plugins.drawn.rules.RuleStrategy;
import org.whydoku.plugins.drawn.rules.Rules;
import org.whydoku.plugins.drawn.rules.Totals;

/** Treats a derived total as a cage: for the digits that it needs, and for those that a house gives it. */
@Extension
public final class HiddenCage extends RuleStrategy {
    private static final int MOST_CELLS = 5;

    public HiddenCage() {
        super(Technique.builder("hidden-cage", Level.HARD, 80).rank(4), "cage");
    }

    @Override
    protected List<Rule> rules(Rules rules, Findings findings) {
        return Totals.of(rules).all();
    }

    @Override
    protected boolean applies(Rules rules, Rule rule) {
        return rules.supported(rule)[0] != 0 && rule.cells.length <= MOST_CELLS;
    }

    @Override
    protected boolean examine(Rules rules, Rule rule, Findings findings) {
        return Arguments.neededDigit(rules, rule, findings)
                && Arguments.overlap(rules, rule, findings)
                && Arguments.starving(rules, rule, findings);
    }
}
