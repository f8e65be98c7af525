package org.whydoku.plugins.drawn.lines;

import java.util.stream.IntStream;
import org.pf4j.Extension;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.rules.Arguments;
import org.whydoku.plugins.drawn.rules.Conclude;
import org.whydoku.plugins.drawn.rules.Rule;
import org.whydoku.plugins.drawn.rules.RuleStrategy;
import org.whydoku.plugins.drawn.rules.Rules;

/** A sandwich's total limits how far apart its crusts stand. */
@Extension
public final class SandwichLength extends RuleStrategy {
    public SandwichLength() {
        super(Technique.builder("sandwich-length", Level.MEDIUM, 20).rank(4), "sandwich");
    }

    @Override
    protected boolean examine(Rules rules, Rule rule, Findings findings) {
        int size = rules.geometry.size();
        int crusts = Digits.of(1) | Digits.of(size);
        int[] targets = rules.unsupported(rule, target -> Digits.has(crusts, Candidate.digit(target)));
        if (targets.length == 0) {
            int[] ends = IntStream.range(0, size)
                    .filter(layer -> !rules.isEmpty(rule.cells[layer]) && (rules.live[rule.cells[layer]] & crusts) != 0)
                    .toArray();
            return ends.length != 2 || Stretch.report(rules, rule, ends[0] + 1, ends[1], findings);
        }
        int lengths = 0;
        for (int first = 0; first < size; first++) {
            for (int second = first + 2; second < size; second++) {
                int[] live = rules.live.clone();
                for (int layer = 0; layer < size; layer++) {
                    live[rule.cells[layer]] &= layer == first || layer == second ? crusts : ~crusts;
                }
                lengths |= findings.spend(rule.cost()) && rule.canBeFilled(live) ? Digits.of(second - first - 1) : 0;
            }
        }
        StepBuilder step = Arguments.start(rules, rule, findings)
                .variant(lengths == 0 ? "touching" : "apart")
                .digits("lengths", lengths)
                .digits("crusts", crusts);
        for (int layer = 0; layer < size; layer++) {
            step.markCandidates("crusts", rule.cells[layer], rules.supported(rule)[layer] & crusts);
        }
        return Conclude.without(step, targets, rule.proof).report();
    }
}
