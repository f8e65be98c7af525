package org.whydoku.plugins.onedigit;

import java.util.BitSet;
import java.util.List;
import org.pf4j.Extension;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.Bits;

/** Lists the ways to place one digit in the whole grid: a cell that all use holds it, and a cell that none uses does not. */
@Extension
public final class Template implements Strategy {

    @Override
    public Technique technique() {
        return Technique.builder("template", Level.EXTREME, 600)
                .rank(70)
                .offByDefault()
                .build();
    }

    @Override
    public void find(Board board, Findings findings) {
        TemplateSieve sieve = board.shared(TemplateSieve.class, TemplateSieve::new);
        sieve.reset();
        List<TemplateFact> facts = sieve.facts();
        for (int digits = sieve.nextRound(); digits != 0; digits = sieve.nextRound()) {
            for (int digit : Bits.digits(digits)) {
                int from = facts.size();
                if (!sieve.sift(digit, findings)
                        || !report(facts, from, true, findings)
                        || !report(facts, from, false, findings)) {
                    return;
                }
            }
            if (!findings.wantsAll()) {
                // Later rounds build on the steps of this one.
                return;
            }
        }
    }

    /** Reports the placements, or else the eliminations, among the facts from an index on. */
    private static boolean report(List<TemplateFact> facts, int from, boolean holds, Findings findings) {
        if (from == facts.size()) {
            return true;
        }
        StepBuilder step = findings.step();
        BitSet needed = new BitSet();
        BitSet houses = new BitSet();
        int digit = facts.get(from).digit();
        for (int index = from; index < facts.size(); index++) {
            TemplateFact fact = facts.get(index);
            if (fact.holds() == holds) {
                needed.set(index);
                needed.or(fact.premises());
                conclude(fact, step, houses);
            }
        }
        for (int house = houses.nextSetBit(0); house >= 0; house = houses.nextSetBit(house + 1)) {
            step.houseTruth("needy", house, digit);
        }
        for (int index = needed.nextSetBit(0); index >= 0; index = needed.nextSetBit(index + 1)) {
            TemplateFact fact = facts.get(index);
            step.claim(fact.claim());
            if (index < from) {
                step.markCandidates("taken", fact.cell(), Digits.of(fact.digit()));
            }
        }
        boolean combined = needed.previousSetBit(from - 1) >= 0;
        if (combined) {
            step.variant(holds ? "combined-place" : "combined");
        } else if (holds) {
            step.variant("place");
        }
        return step.digits("digit", Digits.of(digit)).report();
    }

    private static void conclude(TemplateFact fact, StepBuilder step, BitSet houses) {
        if (fact.holds()) {
            step.place(fact.cell(), fact.digit());
        } else {
            step.eliminate(fact.cell(), fact.digit());
        }
        for (int house : fact.houses()) {
            houses.set(house);
        }
    }
}
