package org.whydoku.plugins.drawn.lines;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.rules.Conclude;
import org.whydoku.plugins.drawn.rules.Rule;
import org.whydoku.plugins.drawn.rules.RuleStrategy;
import org.whydoku.plugins.drawn.rules.Rules;

/** Bounds the two sides of an equation by each other. The second side may be a number. */
abstract class BalanceStrategy extends RuleStrategy {
    BalanceStrategy(Technique.Builder technique, String... kinds) {
        super(technique, kinds);
    }

    @Override
    protected boolean examine(Rules rules, Rule rule, Findings findings) {
        if (!rule.diagram.hasEquation()) {
            return true;
        }
        int[] first = side(rule, 1);
        int[] second = side(rule, -1);
        if (first.length + second.length < rule.cells.length || first.length == 0) {
            return true;
        }
        Geometry geometry = rules.geometry;
        int total = rule.diagram.total();
        Span ofFirst = Span.of(geometry, first, rules.live);
        Span ofSecond = second.length == 0 ? new Span(total, total) : Span.of(geometry, second, rules.live);
        IntFunction<Span> spanWith = target -> {
            int[] live = rules.live.clone();
            live[Candidate.cell(target)] = Digits.of(Candidate.digit(target));
            return Span.of(geometry, has(first, target) ? first : second, live);
        };
        int[] targets = rules.unsupported(
                rule, target -> spanWith.apply(target).misses(has(first, target) ? ofSecond : ofFirst));
        Span common = new Span(Math.max(ofFirst.least(), ofSecond.least()), Math.min(ofFirst.most(), ofSecond.most()));
        StepBuilder step = Conclude.mark(Conclude.mark(findings.step(), "first", first), "second", second);
        step.number("first-least", ofFirst.least()).number("first-most", ofFirst.most());
        step.number("second-least", ofSecond.least()).number("second-most", ofSecond.most());
        step.number("least", common.least()).number("most", common.most());
        if (rules.emptyCells(rule).length == 1) {
            return Conclude.all(step.variant("last"), rules, rule).report();
        }
        if (ofSecond.least() == ofSecond.most()) {
            long tooLow = Arrays.stream(targets)
                    .filter(target -> spanWith.apply(target).most() < ofSecond.least())
                    .count();
            step.variant(tooLow == targets.length ? "short" : tooLow == 0 ? "over" : "off");
        } else {
            step.variant(
                    ofFirst.least() == ofFirst.most()
                            ? "first-known"
                            : common.least() == common.most() ? "meet" : "open");
        }
        return Conclude.without(step, targets, rule.proof).report();
    }

    private static boolean has(int[] side, int candidate) {
        return Arrays.stream(side).anyMatch(cell -> cell == Candidate.cell(candidate));
    }

    private static int[] side(Rule rule, int weight) {
        return IntStream.range(0, rule.cells.length)
                .filter(layer -> rule.diagram.weight(layer) == weight)
                .map(layer -> rule.cells[layer])
                .toArray();
    }
}
