package org.whydoku.plugins.drawn.killer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.drawn.rules.Conclude;
import org.whydoku.plugins.drawn.rules.Rule;
import org.whydoku.plugins.drawn.rules.Rules;
import org.whydoku.plugins.drawn.rules.Trial;
import org.whydoku.toolkit.Bits;

/**
 * Subsets in a house whose members may be cages as well as cells. Naked: each of k members needs one of k digits. Hidden:
 * k digits lie in k members, none of which can take two.
 */
@Extension
public final class KillerSubset implements Strategy {
    private static final int LARGEST = 3;

    /** A cell, or the part of a rule that is in the house, with the sets of digits that it can hold there. */
    private record Member(@Nullable Rule rule, int places, List<Integer> sets) {
        boolean needsOneOf(int digits) {
            return sets.stream().allMatch(set -> (set & digits) != 0);
        }

        boolean takesAtMostOneOf(int digits) {
            return sets.stream().allMatch(set -> Digits.count(set & digits) <= 1);
        }
    }

    @Override
    public Technique technique() {
        return Technique.builder("killer-subset", Level.HARD, 90)
                .rank(6)
                .forKinds("cage")
                .build();
    }

    @Override
    public void find(Board board, Findings findings) {
        Rules rules = Rules.of(board);
        for (int house = 0; house < rules.geometry.houseCount(); house++) {
            List<Member> members = members(rules, house, findings);
            if (members.stream().anyMatch(member -> member.rule() != null)
                    && !extend(rules, house, members, 0, board.missing(house), findings)) {
                return;
            }
        }
    }

    private static boolean extend(
            Rules rules, int house, List<Member> members, int digits, int further, Findings findings) {
        for (int rest = further; rest != 0; rest = Bits.withoutFirst(rest)) {
            int grown = digits | Integer.lowestOneBit(rest);
            boolean goOn = findings.spend(10L * members.size())
                    && (digits == 0 || examine(rules, house, members, grown, findings))
                    && (Digits.count(grown) == LARGEST
                            || extend(rules, house, members, grown, Bits.withoutFirst(rest), findings));
            if (!goOn) {
                return false;
            }
        }
        return true;
    }

    private static boolean examine(Rules rules, int house, List<Member> members, int digits, Findings findings) {
        List<Member> needy = apart(members, member -> member.needsOneOf(digits));
        if (needy.size() == Digits.count(digits)) {
            return report(rules, house, needy, digits, "naked", findings);
        }
        int places = Arrays.stream(Bits.digits(digits))
                .map(digit -> rules.board.positions(house, digit))
                .reduce(0, (some, more) -> some | more);
        List<Member> holders =
                apart(members, member -> (member.places() & places) != 0 && member.takesAtMostOneOf(digits));
        return holders.size() != Digits.count(digits) || report(rules, house, holders, digits, "hidden", findings);
    }

    /** Picks members that pass a test and share no cell. */
    private static List<Member> apart(List<Member> members, Predicate<Member> test) {
        List<Member> picked = new ArrayList<>();
        int taken = 0;
        for (Member member : members) {
            if ((member.places() & taken) == 0 && test.test(member)) {
                picked.add(member);
                taken |= member.places();
            }
        }
        return picked;
    }

    private static boolean report(
            Rules rules, int house, List<Member> members, int digits, String variant, Findings findings) {
        StepBuilder step =
                findings.step().variant(variant).markHouse("house", house).digits("digits", digits);
        List<Rule> cited = new ArrayList<>();
        IntStream.Builder truths = IntStream.builder();
        Arrays.stream(Bits.digits(digits)).forEach(digit -> truths.add(Truth.ofHouse(house, digit)));
        for (Member member : members) {
            int[] cells = Bits.cells(rules.geometry, house, member.places());
            if (member.rule() != null) {
                cited.add(member.rule());
                Conclude.mark(step, "rule", cells);
            } else {
                step.markCell("cell", cells[0]).variant(variant + "-cell");
                if (variant.equals("naked")) {
                    truths.add(Truth.ofCell(cells[0]));
                }
            }
        }
        if (cited.isEmpty()) {
            return true;
        }
        Trial trial = new Trial(rules, truths.build().toArray(), cited);
        int[] targets = Arrays.stream(trial.run(findings))
                .filter(target -> rules.geometry.indexIn(house, Candidate.cell(target)) >= 0)
                .toArray();
        return Conclude.without(step.complexity(members.size()), targets, trial.proof())
                .report();
    }

    private static List<Member> members(Rules rules, int house, Findings findings) {
        Geometry geometry = rules.geometry;
        List<Member> members = new ArrayList<>();
        IntPredicate counts = cell -> rules.isEmpty(cell) && geometry.indexIn(house, cell) >= 0;
        for (Rule rule : rules.open()) {
            int places = Arrays.stream(rule.cells)
                    .filter(counts)
                    .map(cell -> 1 << geometry.indexIn(house, cell))
                    .sum();
            int[] sets = Integer.bitCount(places) > 1 && findings.spend(8L * rule.cost())
                    ? rule.diagram.combinations(rules.live, counts)
                    : new int[0];
            if (sets.length > 0) {
                members.add(new Member(rule, places, Arrays.stream(sets).boxed().toList()));
            }
        }
        for (int cell :
                Arrays.stream(geometry.house(house).cells()).filter(counts).toArray()) {
            members.add(new Member(
                    null,
                    1 << geometry.indexIn(house, cell),
                    Arrays.stream(Bits.digits(rules.live[cell]))
                            .mapToObj(Digits::of)
                            .toList()));
        }
        return members;
    }
}
