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
        int[] allowed = allowed(rules, empty, rest);
        int[] targets = rules.unsupported(
                rule, target -> !Digits.has(allowed[Candidate.cell(target)], Candidate.digit(target)));
        return Conclude.without(step.variant("summed"), targets, rule.proof).report();
    }

    /** Returns each cell's candidates, without those that the total alone rules out. */
    private static int[] allowed(Rules rules, int[] cells, int total) {
        int[] allowed = rules.live.clone();
        int[] ones = new int[cells.length];
        Arrays.fill(ones, 1);
        Diagram sum = Diagram.ofTotal(rules.geometry, cells, ones, total);
        int[] supported = new int[cells.length];
        if (sum != null && sum.support(rules.live, supported, new byte[sum.nodeCount()])) {
            for (int layer = 0; layer < cells.length; layer++) {
                allowed[sum.cell(layer)] = supported[layer];
            }
        }
        return allowed;
    }
}
