package org.whydoku.plugins.drawn.lines;

import java.util.stream.IntStream;
import org.pf4j.Extension;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.rules.Arguments;
import org.whydoku.plugins.drawn.rules.Conclude;
import org.whydoku.plugins.drawn.rules.Rule;
import org.whydoku.plugins.drawn.rules.RuleStrategy;
import org.whydoku.plugins.drawn.rules.Rules;

/** On a whisper the middle digit has no neighbour, low and high take turns, and a digit with one partner needs room. */
@Extension
public final class WhisperPolarity extends RuleStrategy {
    public WhisperPolarity() {
        super(Technique.builder("whisper-polarity", Level.EASY, 10).rank(54), "whisper");
    }

    @Override
    protected boolean examine(Rules rules, Rule rule, Findings findings) {
        int size = rules.geometry.size();
        Clue clue = rules.clueOf(rule);
        int gap = clue.number("difference", (size + 1) / 2);
        int[] line = clue.cells();
        if (gap > size) {
            return true;
        }
        int low = Digits.all(size - gap);
        int high = Digits.all(size) & ~Digits.all(gap);
        int middle = Digits.all(size) & ~low & ~high;
        int[] lonely = rules.unsupported(rule, target -> Digits.has(middle, Candidate.digit(target)));
        if (lonely.length > 0) {
            StepBuilder step =
                    Arguments.start(rules, rule, findings).variant("middle").digits("middle", middle);
            return Conclude.without(step, lonely, rule.proof).report();
        }
        return ((low & high) != 0 || alternate(rules, rule, line, low, high, findings))
                && partners(rules, rule, line, gap, findings);
    }

    private static boolean alternate(Rules rules, Rule rule, int[] line, int low, int high, Findings findings) {
        for (int known = 0; known < line.length; known++) {
            int digits = rules.live[line[known]];
            if ((digits & low) == 0 || (digits & high) == 0) {
                int lowParity = (digits & high) == 0 ? known % 2 : 1 - known % 2;
                StepBuilder step = findings.step().variant((digits & high) == 0 ? "low" : "high");
                int[] allowed = new int[rules.live.length];
                for (int index = 0; index < line.length; index++) {
                    allowed[line[index]] = index % 2 == lowParity ? low : high;
                    step.markCell(index % 2 == lowParity ? "low" : "high", line[index]);
                }
                int[] targets = rules.unsupported(
                        rule, target -> !Digits.has(allowed[Candidate.cell(target)], Candidate.digit(target)));
                return Conclude.without(step.markCandidates("source", line[known], digits), targets, rule.proof)
                        .report();
            }
        }
        return true;
    }

    private static boolean partners(Rules rules, Rule rule, int[] line, int gap, Findings findings) {
        for (int most = 0; most <= 1; most++) {
            int mostPartners = most;
            int[] targets = rules.unsupported(
                    rule,
                    target -> IntStream.range(0, line.length)
                            .anyMatch(index -> line[index] == Candidate.cell(target)
                                    && partnersOf(rules, line, index, Candidate.digit(target), gap) <= mostPartners));
            if (targets.length > 0) {
                StepBuilder step = Arguments.start(rules, rule, findings).variant(most == 0 ? "partners" : "shared");
                return Conclude.without(step, targets, rule.proof).report();
            }
        }
        return true;
    }

    /** Returns 0 if a neighbour has no partner for the digit, 1 if two that see each other must share one, and else 2. */
    private static int partnersOf(Rules rules, int[] line, int index, int digit, int gap) {
        int far = Digits.all(Math.max(0, digit - gap)) | ~Digits.all(Math.min(Geometry.MAX_SIZE, digit + gap - 1));
        int before = index > 0 ? rules.live[line[index - 1]] & far : -1;
        int after = index + 1 < line.length ? rules.live[line[index + 1]] & far : -1;
        if (before == 0 || after == 0) {
            return 0;
        }
        return Digits.count(before | after) == 1 && rules.geometry.sees(line[index - 1], line[index + 1]) ? 1 : 2;
    }
}
