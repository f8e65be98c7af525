package org.whydoku.plugins.drawn.general;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.pf4j.Extension;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.rules.Arguments;
import org.whydoku.plugins.drawn.rules.Conclude;
import org.whydoku.plugins.drawn.rules.Fillings;
import org.whydoku.plugins.drawn.rules.Rule;
import org.whydoku.plugins.drawn.rules.Rules;
import org.whydoku.plugins.drawn.rules.Trial;

/** Two constraints that get in each other's way, or one and a cell: conflicting combinations, combined cages, dot chains. */
@Extension
public final class CombinedConstraints implements Strategy {
    private static final int MOST_FILLINGS = 72;
    private static final int MOST_CANDIDATES = 3;

    @Override
    public Technique technique() {
        return Technique.builder("combined-constraints", Level.HARD, 90)
                .rank(8)
                .forKinds("cage")
                .build();
    }

    @Override
    public void find(Board board, Findings findings) {
        Rules rules = Rules.of(board);
        for (Rule rule : rules.open()) {
            if (!withCells(rules, rule, findings)) {
                return;
            }
        }
        pairs(rules, rules.open(), rules.open(), findings);
    }

    /** Tries each pair of one rule from each list, by going through the fillings of the one that has fewer. */
    public static void pairs(Rules rules, List<Rule> some, List<Rule> others, Findings findings) {
        Map<Rule, Integer> fillings = new LinkedHashMap<>();
        for (Rule rule : Stream.concat(some.stream(), others.stream()).toList()) {
            fillings.computeIfAbsent(
                    rule,
                    unused ->
                            rule.diagram.fillings(rules.live, MOST_FILLINGS + 1).size());
        }
        List<Rule> sorted = new ArrayList<>(fillings.keySet());
        sorted.sort(Comparator.comparing(fillings::get));
        Set<Rule> inSome = new HashSet<>(some);
        Set<Rule> inOthers = new HashSet<>(others);
        for (int index = 0;
                index < sorted.size() && fillings.getOrDefault(sorted.get(index), 0) <= MOST_FILLINGS;
                index++) {
            Rule first = sorted.get(index);
            int[] empty = rules.emptyCells(first);
            for (Rule second : sorted.subList(index + 1, sorted.size())) {
                boolean wanted = (inSome.contains(first) && inOthers.contains(second))
                        || (inSome.contains(second) && inOthers.contains(first));
                if (!findings.spend(4)
                        || (wanted && meet(rules, empty, second) && !together(rules, first, second, findings))) {
                    return;
                }
            }
        }
    }

    /** Rules meet if they share an empty cell, or two cells of one both see two of the other. */
    private static boolean meet(Rules rules, int[] empty, Rule other) {
        int seeingTwo = 0;
        for (int cell : other.cells) {
            int seen = 0;
            for (int own : empty) {
                if (own == cell) {
                    return true;
                }
                seen += rules.geometry.sees(own, cell) && (rules.live[own] & rules.live[cell]) != 0 ? 1 : 0;
            }
            seeingTwo += seen > 1 ? 1 : 0;
        }
        return seeingTwo > 1;
    }

    private static boolean together(Rules rules, Rule first, Rule second, Findings findings) {
        int[] truths = Arrays.stream(rules.emptyCells(first)).map(Truth::ofCell).toArray();
        Trial trial = new Trial(rules, truths, List.of(first, second));
        int[] targets = trial.run(findings);
        if (targets.length == 0) {
            return true;
        }
        StepBuilder step = Arguments.start(rules, second.isDerived() ? second : first, findings);
        Conclude.mark(step, "other", rules.emptyCells(second.isDerived() ? first : second));
        String variant =
                first.constraint == second.constraint ? "parts" : Fillings.areFew(rules, first) ? "few" : "pair";
        step.variant(variant).complexity(trial.choices() + second.cells.length);
        return Conclude.without(step, targets, trial.proof()).report();
    }

    private static boolean withCells(Rules rules, Rule rule, Findings findings) {
        int[] empty = rules.emptyCells(rule);
        for (int cell = 0; cell < rules.live.length; cell++) {
            int seen = 0;
            for (int own : empty) {
                seen += rules.geometry.sees(cell, own) && (rules.live[own] & rules.live[cell]) != 0 ? 1 : 0;
            }
            if (seen > 1
                    && !rule.has(cell)
                    && rules.isEmpty(cell)
                    && Digits.count(rules.live[cell]) <= MOST_CANDIDATES) {
                Trial trial = new Trial(rules, new int[] {Truth.ofCell(cell)}, List.of(rule));
                int[] targets = Arrays.stream(trial.run(findings))
                        .filter(target -> rule.has(Candidate.cell(target)))
                        .toArray();
                StepBuilder step =
                        Arguments.start(rules, rule, findings).variant("cell").cellTruth("cell", cell);
                if (!Conclude.without(step.complexity(empty.length), targets, trial.proof())
                        .report()) {
                    return false;
                }
            }
        }
        return true;
    }
}
