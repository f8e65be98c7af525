package org.whydoku.plugins.drawn.rules;

import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.strategy.StepBuilder;

/** Puts conclusions into a step together with their claims. */
public final class Conclude {
    private Conclude() {}

    /** Removes candidates, each of which the proof refutes. */
    public static StepBuilder without(StepBuilder step, int[] candidates, Proof proof) {
        for (int candidate : candidates) {
            step.eliminate(Candidate.cell(candidate), Candidate.digit(candidate));
        }
        return candidates.length == 0 ? step : step.claim(Claim.fails(candidates, proof));
    }

    /** Places a candidate without which the proof refutes the position. */
    public static StepBuilder with(StepBuilder step, int candidate, Proof proof) {
        return step.place(Candidate.cell(candidate), Candidate.digit(candidate)).claim(Claim.holds(candidate, proof));
    }

    /** Places the rule's digits if it has only one filling, and else removes the candidates that no filling has. */
    public static StepBuilder all(StepBuilder step, Rules rules, Rule rule) {
        if (!rules.hasOneFilling(rule)) {
            return without(step, rules.unsupported(rule, target -> true), rule.proof);
        }
        for (int cell : rules.emptyCells(rule)) {
            with(step, Candidate.of(cell, Digits.first(rules.usedIn(rule, cell))), rule.proof);
        }
        return step;
    }

    /** Marks cells in a role. */
    public static StepBuilder mark(StepBuilder step, String role, int... cells) {
        for (int cell : cells) {
            step.markCell(role, cell);
        }
        return step;
    }
}
