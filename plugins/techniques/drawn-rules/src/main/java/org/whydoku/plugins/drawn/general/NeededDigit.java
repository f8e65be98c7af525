package org.whydoku.plugins.drawn.general;

import org.pf4j.Extension;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.rules.Arguments;
import org.whydoku.plugins.drawn.rules.Rule;
import org.whydoku.plugins.drawn.rules.RuleStrategy;
import org.whydoku.plugins.drawn.rules.Rules;

/** A cage's hidden single, a locked cage digit, and the same for a renban, a quadruple or any other kind. */
@Extension
public final class NeededDigit extends RuleStrategy {
    public NeededDigit() {
        super(Technique.builder("needed-digit", Level.MEDIUM, 20).rank(2), "cage");
    }

    @Override
    protected boolean applies(Rules rules, Rule rule) {
        // That an outside clue's line needs every digit is a fact about the line, which locked candidates tell.
        return rules.needed(rule) != 0 && !Placement.ROW_OR_COLUMN.fits(rules.geometry, rule.cells);
    }

    @Override
    protected boolean examine(Rules rules, Rule rule, Findings findings) {
        return Arguments.neededDigit(rules, rule, findings);
    }
}
