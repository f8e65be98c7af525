package org.whydoku.plugins.drawn.lines;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pf4j.Extension;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.rules.Conclude;
import org.whydoku.plugins.drawn.rules.Rule;
import org.whydoku.plugins.drawn.rules.Rules;

/** A candidate needs a partner across each dot, sign or unmarked edge. It serves every rule about one or two cells. */
@Extension
public final class Partners implements Strategy {
    @Override
    public Technique technique() {
        return Technique.builder("partners", Level.EASY, 6)
                .rank(50)
                .forKinds("kropki")
                .build();
    }

    @Override
    public void find(Board board, Findings findings) {
        Rules rules = Rules.of(board);
        // All that one cell does to its neighbours under one constraint is one thought.
        Map<List<Integer>, List<Rule>> thoughts = new LinkedHashMap<>();
        for (Rule rule : rules.open()) {
            if (rule.cells.length <= 2 && !rule.kind.equals("cage") && rules.canNarrow(rule)) {
                thoughts.computeIfAbsent(List.of(rule.constraint, source(rules, rule)), unused -> new ArrayList<>())
                        .add(rule);
            }
        }
        List<List<Rule>> sorted = new ArrayList<>(thoughts.values());
        sorted.sort(Comparator.comparingInt(thought -> Digits.count(rules.live[source(rules, thought.get(0))])));
        for (List<Rule> thought : sorted) {
            if (!report(rules, thought, findings)) {
                return;
            }
        }
    }

    /** Returns the cell that loses nothing, and so is the cause; or, if both lose, the first. */
    private static int source(Rules rules, Rule rule) {
        int last = rule.cells.length - 1;
        return rules.supported(rule)[last] == rules.live[rule.cells[last]] ? rule.cells[last] : rule.cells[0];
    }

    private static boolean report(Rules rules, List<Rule> thought, Findings findings) {
        int source = source(rules, thought.get(0));
        StepBuilder step = findings.step();
        boolean mutual = false;
        for (Rule rule : thought) {
            int[] targets = rules.unsupported(rule, target -> true);
            mutual |= Arrays.stream(targets).anyMatch(target -> Candidate.cell(target) == source);
            Conclude.mark(step, "rule", rule.cells);
            if (thought.size() == 1) {
                Conclude.all(step, rules, rule);
            } else {
                Conclude.without(step, targets, rule.proof);
            }
        }
        if (!mutual) {
            step.markCandidates("source", source, rules.live[source]);
        }
        return step.variant(thought.get(0).cells.length == 1 ? "cell" : mutual ? "mutual" : "from")
                .report();
    }
}
