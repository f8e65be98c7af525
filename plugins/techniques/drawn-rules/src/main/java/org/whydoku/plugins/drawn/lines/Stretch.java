package org.whydoku.plugins.drawn.lines;

import java.util.Arrays;
import org.whydoku.api.constraint.Diagram;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.plugins.drawn.rules.Conclude;
import org.whydoku.plugins.drawn.rules.Rule;
import org.whydoku.plugins.drawn.rules.Rules;

/** The cells that an outside clue adds up, once it is known which they are. They are then a cage. */
final class Stretch {
    private static final int MOST_EMPTY = 8;

    private Stretch() {}

    /** Reports what the clue's sum says of its cells from one layer up to another, and returns whether to go on. */
    static boolean report(Rules rules, Rule rule, int from, int to, Findings findings) {
        int[] cells = Arrays.copyOfRange(rule.cells, from, to);
        int[] empty = Arrays.stream(cells).filter(rules::isEmpty).toArray();
        int rest = rules.clueOf(rule).number("sum")
                - Arrays.stream(cells).map(rules.board::value).sum();
        if (empty.length == 0 || empty.length > MOST_EMPTY) {
            return true;
        }
        StepBuilder step = Conclude.mark(findings.step(), "summed", empty).number("rest", rest);
        if (empty.length == 1) {
            return Conclude.with(step.variant("last"), Candidate.of(empty[0], rest), rule.proof)
                    .report();
        }
        int[] ones = new int[empty.length];
        Arrays.fill(ones, 1);
        Diagram total = Diagram.ofTotal(rules.geometry, empty, ones, rest);
        if (total == null || !total.canBeFilled(rules.live)) {
            return true;
        }
        int[] targets = rules.unsupported(rule, target -> !allows(total, rules.live, target));
        return Conclude.without(step.variant("summed"), targets, rule.proof).report();
    }

    private static boolean allows(Diagram total, int[] live, int candidate) {
        int[] supposed = live.clone();
        supposed[Candidate.cell(candidate)] = Digits.of(Candidate.digit(candidate));
        return total.canBeFilled(supposed);
    }
}
