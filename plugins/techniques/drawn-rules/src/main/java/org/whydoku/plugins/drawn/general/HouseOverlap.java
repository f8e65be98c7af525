package org.whydoku.plugins.drawn.general;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.rules.Arguments;
import org.whydoku.plugins.drawn.rules.Rule;
import org.whydoku.plugins.drawn.rules.RuleStrategy;
import org.whydoku.plugins.drawn.rules.Rules;

/** A house that has a digit only within a constraint makes the constraint hold it. */
@Extension
public final class HouseOverlap extends RuleStrategy {
    public HouseOverlap() {
        super(Technique.builder("house-overlap", Level.MEDIUM, 40).rank(35), "cage");
    }

    @Override
    protected boolean applies(Rules rules, Rule rule) {
        return true;
    }

    @Override
    protected boolean examine(Rules rules, Rule rule, Findings findings) {
        return Arguments.overlap(rules, rule, findings);
    }
}
