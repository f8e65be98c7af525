package org.whydoku.plugins.drawn.general;

import org.pf4j.Extension;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.rules.Arguments;
import org.whydoku.plugins.drawn.rules.Rule;
import org.whydoku.plugins.drawn.rules.RuleStrategy;
import org.whydoku.plugins.drawn.rules.Rules;

/** A candidate that would take from a constraint a digit that it needs just there. */
@Extension
public final class StarvingCandidate extends RuleStrategy {
    public StarvingCandidate() {
        super(Technique.builder("starving-candidate", Level.MEDIUM, 50).rank(65), "arrow");
    }

    @Override
    protected boolean applies(Rules rules, Rule rule) {
        return rules.supported(rule)[0] != 0;
    }

    @Override
    protected boolean examine(Rules rules, Rule rule, Findings findings) {
        return Arguments.starving(rules, rule, findings);
    }
}
