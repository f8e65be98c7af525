package org.whydoku.plugins.drawn.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Total;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.toolkit.Bits;

/** The arguments that hold for any rule, be it a constraint's or a derived total. Each returns whether to go on. */
public final class Arguments {
    private Arguments() {}

    /** A digit that every filling has is placed, if it has one place, or else leaves the cells that see all its places. */
    public static boolean neededDigit(Rules rules, Rule rule, Findings findings) {
        int locked = 0;
        for (int digit : Bits.digits(rules.needed(rule))) {
            int[] places = places(rules, rule, digit);
            if (places.length > 1 && Arrays.stream(places).allMatch(rules::isEmpty)) {
                locked |= seeingAll(rules, places, digit).length > 0 ? Digits.of(digit) : 0;
            } else if (places.length == 1 && rules.isEmpty(places[0])) {
                StepBuilder step =
                        start(rules, rule, findings).variant("single").complexity(0);
                step.digits("digit", Digits.of(digit)).markCandidates("places", places[0], Digits.of(digit));
                if (!Conclude.with(step, Candidate.of(places[0], digit), rule.proof)
                        .report()) {
                    return false;
                }
            }
        }
        return locked == 0 || lock(rules, rule, locked, findings);
    }

    /** A digit that a house has only within the rule's cells is in every filling that counts. */
    public static boolean overlap(Rules rules, Rule rule, Findings findings) {
        Geometry geometry = rules.geometry;
        for (int house = 0; house < geometry.houseCount(); house++) {
            int inside = 0;
            for (int cell : rule.cells) {
                inside |= geometry.indexIn(house, cell) < 0 ? 0 : 1 << geometry.indexIn(house, cell);
            }
            int confined = 0;
            for (int digit : Bits.digits(Integer.bitCount(inside) < 2 ? 0 : rules.board.missing(house))) {
                confined |= (rules.board.positions(house, digit) & ~inside) == 0 ? Digits.of(digit) : 0;
            }
            if (confined != 0 && !overlap(rules, rule, house, confined, findings)) {
                return false;
            }
        }
        return true;
    }

    /** A candidate outside the rule may take a digit from so many of its cells that no filling is left. */
    public static boolean starving(Rules rules, Rule rule, Findings findings) {
        int[] empty = rules.emptyCells(rule);
        Map<Long, List<Integer>> byCellsSeen = new LinkedHashMap<>();
        for (int cell = 0; cell < rules.live.length && empty.length < Long.SIZE; cell++) {
            long seen = 0;
            for (int index = 0; index < empty.length; index++) {
                seen |= rules.geometry.sees(cell, empty[index]) ? 1L << index : 0;
            }
            if (Long.bitCount(seen) > 1 && rules.isEmpty(cell) && !rule.has(cell)) {
                byCellsSeen.computeIfAbsent(seen, unused -> new ArrayList<>()).add(cell);
            }
        }
        for (Map.Entry<Long, List<Integer>> group : byCellsSeen.entrySet()) {
            int[] seen = Arrays.stream(Bits.indexes(group.getKey()))
                    .map(index -> empty[index])
                    .toArray();
            if (!findings.spend(4L * rule.cost()) || !starving(rules, rule, seen, group.getValue(), findings)) {
                return false;
            }
        }
        return true;
    }

    private static boolean starving(Rules rules, Rule rule, int[] seen, List<Integer> seeing, Findings findings) {
        int suspects = seeing.stream().mapToInt(rules.board::candidates).reduce(0, (some, more) -> some | more);
        for (int digit : Bits.digits(suspects & rules.usedIn(rule, seen))) {
            int[] live = rules.live.clone();
            Arrays.stream(seen).forEach(cell -> live[cell] &= ~Digits.of(digit));
            if (!rules.narrowed(rule).canBeFilled(live)) {
                StepBuilder step = start(rules, rule, findings).variant("starved");
                Arrays.stream(seen).forEach(cell -> step.markCandidates("places", cell, Digits.of(digit)));
                int[] targets = seeing.stream()
                        .filter(cell -> rules.board.has(cell, digit))
                        .mapToInt(cell -> Candidate.of(cell, digit))
                        .toArray();
                if (!Conclude.without(step, targets, rule.proof).report()) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Starts a step with the rule's empty cells marked, and for a derived total its houses under them. */
    public static StepBuilder start(Rules rules, Rule rule, Findings findings) {
        StepBuilder step = findings.step();
        int houses = 0;
        for (Total total : rule.proof.totals()) {
            for (int house : total.houses()) {
                step.markHouse(total.houseFactors()[houses++] > 0 ? "houses" : "others", house);
            }
        }
        int[] empty = rules.emptyCells(rule);
        return Conclude.mark(step, rule.isDerived() ? "total" : "rule", empty).complexity(2 * empty.length + houses);
    }

    private static boolean overlap(Rules rules, Rule rule, int house, int confined, Findings findings) {
        List<Integer> choices = new ArrayList<>();
        for (int digit : Bits.digits(confined)) {
            choices.add(Digits.of(digit));
        }
        if (choices.size() > 1) {
            choices.add(confined);
        }
        for (int digits : choices) {
            int[] truths = Arrays.stream(Bits.digits(digits))
                    .map(digit -> Truth.ofHouse(house, digit))
                    .toArray();
            Trial trial = new Trial(rules, truths, List.of(rule));
            int[] targets = Arrays.stream(trial.run(findings))
                    .filter(target -> rule.has(Candidate.cell(target)))
                    .toArray();
            if (targets.length > 0) {
                StepBuilder step = start(rules, rule, findings)
                        .variant("overlap")
                        .complexity(rule.cells.length + 3 * truths.length);
                for (int digit : Bits.digits(digits)) {
                    step.houseTruth("house", house, digit);
                }
                if (!Conclude.without(step, targets, trial.proof()).report()) {
                    return false;
                }
            }
        }
        return true;
    }

    /** All the digits that one rule locks are one thought. */
    private static boolean lock(Rules rules, Rule rule, int digits, Findings findings) {
        StepBuilder step = start(rules, rule, findings).digits("digit", digits);
        for (int digit : Bits.digits(digits)) {
            int[] places = places(rules, rule, digit);
            Arrays.stream(places).forEach(place -> step.markCandidates("places", place, Digits.of(digit)));
            Conclude.without(step, seeingAll(rules, places, digit), rule.proof);
        }
        return step.variant(Digits.count(digits) == 1 ? "locked" : "all-locked").report();
    }

    private static int[] places(Rules rules, Rule rule, int digit) {
        return Arrays.stream(rule.cells)
                .filter(cell -> Digits.has(rules.live[cell], digit))
                .sorted()
                .toArray();
    }

    private static int[] seeingAll(Rules rules, int[] places, int digit) {
        return Arrays.stream(rules.geometry.peers(places[0]))
                .filter(cell -> rules.board.has(cell, digit)
                        && Arrays.stream(places).allMatch(place -> rules.geometry.sees(cell, place)))
                .map(cell -> Candidate.of(cell, digit))
                .toArray();
    }
}
