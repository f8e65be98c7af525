package org.whydoku.plugins.onedigit;

import java.util.List;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.toolkit.CellSet;

/**
 * Two houses with just two places each for a digit. Their bases see each other and cannot both be true, so one of the
 * tips is, and the targets see both tips.
 */
record Turbot(int digit, Link first, Link second, CellSet targets) {

    /** The two places of the digit in a house. */
    record Link(int house, int base, int tip) {}

    /** The names that players give to a turbot fish, by how its links lie. */
    enum Shape {
        SKYSCRAPER,
        KITE,
        X_WING,
        OTHER
    }

    /** Adds the conclusion and its proof to the step, with the roles {@code link}, {@code base} and {@code tip}. */
    StepBuilder describe(StepBuilder step) {
        int digits = Digits.of(digit);
        step.digits("digit", digits).houseTruth("link", first.house, digit).houseTruth("link", second.house, digit);
        step.markCell("base", first.base).markCell("base", second.base);
        step.markCell("tip", first.tip).markCell("tip", second.tip);
        for (int cell : targets.toArray()) {
            step.eliminate(cell, digit);
        }
        Proof chain = Proof.chain(List.of(
                Claim.forced(Candidate.of(first.base, digit), Truth.ofHouse(first.house, digit)),
                Claim.forced(Candidate.of(second.tip, digit), Truth.ofHouse(second.house, digit))));
        int[] tips = {Candidate.of(first.tip, digit), Candidate.of(second.tip, digit)};
        return step.claim(Claim.holds(tips, chain));
    }

    /** Returns whether the other one has the same digit and the same two bases. */
    boolean sharesBases(Turbot other) {
        return digit == other.digit
                && Math.min(first.base, second.base) == Math.min(other.first.base, other.second.base)
                && Math.max(first.base, second.base) == Math.max(other.first.base, other.second.base);
    }
}
