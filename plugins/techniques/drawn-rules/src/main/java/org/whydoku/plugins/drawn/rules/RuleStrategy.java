package org.whydoku.plugins.drawn.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;

/** A technique that looks at one rule at a time. */
public abstract class RuleStrategy implements Strategy {
    private final Technique technique;

    protected RuleStrategy(Technique.Builder technique, String... kinds) {
        this.technique = technique.forKinds(kinds).build();
    }

    @Override
    public Technique technique() {
        return technique;
    }

    @Override
    public void find(Board board, Findings findings) {
        Rules rules = Rules.of(board);
        List<Rule> chosen = new ArrayList<>();
        for (Rule rule : rules(rules, findings)) {
            if (applies(rules, rule)) {
                chosen.add(rule);
            }
        }
        chosen.sort(Comparator.comparingInt(rule -> effort(rules, rule)));
        for (Rule rule : chosen) {
            if (!findings.spend(rule.cost()) || !examine(rules, rule, findings)) {
                return;
            }
        }
    }

    /** Returns the rules to look at. */
    protected List<Rule> rules(Rules rules, Findings findings) {
        return rules.open();
    }

    /** Says whether to examine a rule. By default it must be of one of the technique's kinds, and rule something out. */
    protected boolean applies(Rules rules, Rule rule) {
        return technique.kinds().contains(rule.kind) && rules.canNarrow(rule);
    }

    /** A player looks first where there is least to keep in mind. */
    protected int effort(Rules rules, Rule rule) {
        return rules.emptyCells(rule).length;
    }

    /** Reports the rule's steps, and returns whether to go on. */
    protected abstract boolean examine(Rules rules, Rule rule, Findings findings);
}
