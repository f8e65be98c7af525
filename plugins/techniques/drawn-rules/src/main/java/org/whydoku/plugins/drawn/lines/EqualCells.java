package org.whydoku.plugins.drawn.lines;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.pf4j.Extension;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.rules.Conclude;
import org.whydoku.plugins.drawn.rules.Rule;
import org.whydoku.plugins.drawn.rules.RuleStrategy;
import org.whydoku.plugins.drawn.rules.Rules;
import org.whydoku.toolkit.Bits;

/** Cells that palindromes or clones make equal, directly or through each other, have the same candidates. */
@Extension
public final class EqualCells extends RuleStrategy {
    public EqualCells() {
        super(Technique.builder("equal-cells", Level.EASY, 6).rank(48), "palindrome", "clone");
    }

    @Override
    protected boolean examine(Rules rules, Rule rule, Findings findings) {
        List<Rule> links = linkedTo(rules, rule);
        int[] cells = links.stream()
                .flatMapToInt(link -> Arrays.stream(link.cells))
                .distinct()
                .sorted()
                .toArray();
        int common = Arrays.stream(cells).map(cell -> rules.live[cell]).reduce(-1, (some, more) -> some & more);
        if (common == 0) {
            return Conclude.all(step(rule.cells, rules.supported(rule)[0], findings), rules, rule)
                    .report();
        }
        StepBuilder step = step(cells, common, findings);
        passAlong(links, rules.live.clone(), step);
        for (int cell : Arrays.stream(cells).filter(rules::isEmpty).toArray()) {
            if (Digits.count(common) == 1) {
                Conclude.with(step, Candidate.of(cell, Digits.first(common)), Proof.empty(Truth.ofCell(cell)));
            } else {
                Arrays.stream(Bits.digits(rules.live[cell] & ~common)).forEach(digit -> step.eliminate(cell, digit));
            }
        }
        return step.report();
    }

    private static StepBuilder step(int[] cells, int common, Findings findings) {
        return Conclude.mark(findings.step(), "pair", cells).digits("common", common);
    }

    private List<Rule> linkedTo(Rules rules, Rule first) {
        List<Rule> links = new ArrayList<>(List.of(first));
        for (int index = 0; index < links.size(); index++) {
            for (Rule other : rules.open()) {
                if (technique().kinds().contains(other.kind)
                        && Arrays.stream(links.get(index).cells).anyMatch(other::has)
                        && !links.contains(other)) {
                    links.add(other);
                }
            }
        }
        return links;
    }

    /** Claims, link by link, that a cell lacks what the other lacks, until all are alike. */
    private static void passAlong(List<Rule> links, int[] live, StepBuilder step) {
        for (boolean changed = true; changed; ) {
            changed = false;
            for (Rule link : links) {
                int shared = live[link.cells[0]] & live[link.cells[link.cells.length - 1]];
                int[] lost = Arrays.stream(link.cells)
                        .flatMap(cell -> Arrays.stream(Bits.digits(live[cell] & ~shared))
                                .map(digit -> Candidate.of(cell, digit)))
                        .toArray();
                if (lost.length > 0) {
                    step.claim(Claim.fails(lost, link.proof));
                    Arrays.stream(link.cells).forEach(cell -> live[cell] = shared);
                    changed = true;
                }
            }
        }
    }
}
