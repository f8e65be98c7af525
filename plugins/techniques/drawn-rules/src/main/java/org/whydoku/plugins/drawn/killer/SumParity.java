package org.whydoku.plugins.drawn.killer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.pf4j.Extension;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.rules.Conclude;
import org.whydoku.plugins.drawn.rules.Rule;
import org.whydoku.plugins.drawn.rules.RuleStrategy;
import org.whydoku.plugins.drawn.rules.Rules;

/** If all cells of a total but one are known to be odd or even, so is the last. */
@Extension
public final class SumParity extends RuleStrategy {
    private static final int ODD = 0x5555_5555;

    public SumParity() {
        super(Technique.builder("sum-parity", Level.MEDIUM, 20).rank(22), "cage", "odd", "even");
    }

    @Override
    protected boolean applies(Rules rules, Rule rule) {
        return rule.diagram.hasEquation() && rules.canNarrow(rule) && rules.emptyCells(rule).length > 2;
    }

    @Override
    protected boolean examine(Rules rules, Rule rule, Findings findings) {
        int rest = rule.diagram.total();
        List<Integer> undecided = new ArrayList<>();
        for (int layer = 0; layer < rule.cells.length; layer++) {
            int digits = rules.live[rule.cells[layer]];
            if (Math.abs(rule.diagram.weight(layer)) != 1) {
                return true;
            }
            if ((digits & ODD) != 0 && (digits & ~ODD) != 0) {
                undecided.add(rule.cells[layer]);
            } else {
                rest += (digits & ODD) != 0 ? 1 : 0;
            }
        }
        if (undecided.size() != 1) {
            return true;
        }
        int last = undecided.get(0);
        int parity = rest & 1;
        StepBuilder step = Conclude.mark(
                findings.step(),
                "known",
                Arrays.stream(rule.cells).filter(cell -> cell != last).toArray());
        int[] targets = rules.unsupported(
                rule, target -> Candidate.cell(target) == last && Candidate.digit(target) % 2 != parity);
        return Conclude.without(step.markCell("last", last).variant(parity == 1 ? "odd" : "even"), targets, rule.proof)
                .report();
    }
}
