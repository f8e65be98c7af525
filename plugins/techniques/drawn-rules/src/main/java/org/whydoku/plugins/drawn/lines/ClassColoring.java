package org.whydoku.plugins.drawn.lines;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.pf4j.Extension;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.rules.Conclude;
import org.whydoku.plugins.drawn.rules.Rule;
import org.whydoku.plugins.drawn.rules.RuleStrategy;
import org.whydoku.plugins.drawn.rules.Rules;

/** On an entropic or modular line the classes come round in a fixed order. */
@Extension
public final class ClassColoring extends RuleStrategy {
    public ClassColoring() {
        super(Technique.builder("class-coloring", Level.MEDIUM, 20).rank(3), "entropic", "modular");
    }

    @Override
    protected boolean examine(Rules rules, Rule rule, Findings findings) {
        Clue clue = rules.clueOf(rule);
        int period = clue.number("modulus", 3);
        int[] line = clue.cells();
        for (int start = 0; start < Math.min(period, line.length); start++) {
            int[] colour = IntStream.iterate(start, index -> index < line.length, index -> index + period)
                    .map(index -> line[index])
                    .toArray();
            int used = rules.usedIn(rule, colour);
            int[] targets = rules.unsupported(
                    rule,
                    target -> !Digits.has(used, Candidate.digit(target))
                            && Arrays.stream(colour).anyMatch(cell -> cell == Candidate.cell(target)));
            StepBuilder step = Conclude.mark(findings.step(), "colour", colour)
                    .digits("colour", used)
                    .number("period", period);
            if (!Conclude.without(step, targets, rule.proof).report()) {
                return false;
            }
        }
        return true;
    }
}
