package org.whydoku.plugins.drawn.killer;

import java.util.List;
import org.pf4j.Extension;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.rules.Rule;
import org.whydoku.plugins.drawn.rules.Rules;
import org.whydoku.plugins.drawn.rules.Totals;

/** One cell that is left over in, or sticks out of, a few houses. */
@Extension
public final class RuleOf45 extends TotalStrategy {
    public RuleOf45() {
        super(Technique.builder("rule-of-45", Level.EASY, 20).rank(62), Totals.Origin.INNIES);
    }

    @Override
    protected List<Rule> rules(Rules rules, Findings findings) {
        return Totals.of(rules).ofOneCell();
    }
}
