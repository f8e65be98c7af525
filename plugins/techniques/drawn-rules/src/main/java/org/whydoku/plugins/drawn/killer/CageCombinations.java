package org.whydoku.plugins.drawn.killer;

import java.util.Arrays;
import org.pf4j.Extension;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.rules.Arguments;
import org.whydoku.plugins.drawn.rules.Conclude;
import org.whydoku.plugins.drawn.rules.Fillings;
import org.whydoku.plugins.drawn.rules.Rule;
import org.whydoku.plugins.drawn.rules.RuleStrategy;
import org.whydoku.plugins.drawn.rules.Rules;

/** A cage keeps the digits that are in some set of the right size and total. Its last cell takes what is left. */
@Extension
public final class CageCombinations extends RuleStrategy {
    public CageCombinations() {
        super(Technique.builder("cage-combinations", Level.EASY, 6).rank(40), "cage");
    }

    /** The break-in is at the cages with the fewest combinations, which use the fewest digits for their size. */
    @Override
    protected int effort(Rules rules, Rule rule) {
        int[] empty = rules.emptyCells(rule);
        return empty.length == 1 ? 0 : 2 * Digits.count(rules.usedIn(rule, empty)) - empty.length;
    }

    @Override
    protected boolean examine(Rules rules, Rule rule, Findings findings) {
        int[] empty = rules.emptyCells(rule);
        int used = rules.usedIn(rule, empty);
        int rest = rule.diagram.total()
                - Arrays.stream(rule.cells).map(rules.board::value).sum();
        StepBuilder step = Arguments.start(rules, rule, findings).number("rest", rest);
        if (empty.length == 1) {
            step.variant(rule.cells.length == 1 ? "alone" : "last");
            return Conclude.with(step, Candidate.of(empty[0], rest), rule.proof).report();
        }
        int[] targets = rules.unsupported(rule, target -> !Digits.has(used, Candidate.digit(target)));
        if (empty.length == 2 && targets.length < rules.unsupported(rule, target -> true).length) {
            step.variant(Fillings.areFew(rules, rule) ? "pair" : "partners");
            return Conclude.all(step, rules, rule).report();
        }
        if (targets.length == 0 || !Fillings.haveFewCombinations(rules, rule)) {
            return true;
        }
        return Conclude.without(step.variant(empty.length < rule.cells.length ? "rest" : "whole"), targets, rule.proof)
                .report();
    }
}
