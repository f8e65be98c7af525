package org.whydoku.plugins.uniqueness;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.toolkit.CellSet;
import org.whydoku.toolkit.Peers;
import org.whydoku.toolkit.Places;
import org.whydoku.toolkit.uniqueness.DeadlyPattern;

/**
 * The types that rectangles, loops and graves have in common: what follows from one of the guardians being true. Each rule
 * does nothing if it does not apply, names the step's variant if one is given, and returns whether to go on searching.
 */
final class GuardianRules {
    private GuardianRules() {}

    /** Tries the types 2 to 4, as the variants {@code type-2} to {@code type-4}. */
    static boolean severalCells(DeadlyPattern pattern, Findings findings) {
        return oneDigit(pattern, findings, "type-2")
                && lockedDigit(pattern, findings, "type-4")
                && GuardianSubset.apply(pattern, findings, "type-3");
    }

    /** Type 1: only one cell has guardians, so it loses its pair. */
    static boolean oneCell(DeadlyPattern pattern, Findings findings, @Nullable String variant) {
        if (pattern.guardedCount() != 1) {
            return true;
        }
        int cell = pattern.guarded(0);
        return start(pattern, findings, variant)
                .eliminateAll(cell, pattern.pair(cell))
                .claim(Claim.holds(pattern.guardianCandidates(pattern.guardians(cell)), pattern.proof()))
                .report();
    }

    /** Types 2 and 5: the guardians of several cells are all one digit, which the cells that see them all lose. */
    static boolean oneDigit(DeadlyPattern pattern, Findings findings, @Nullable String variant) {
        int digits = pattern.guardianDigits();
        if (Digits.count(digits) != 1 || pattern.guardedCount() < 2) {
            return true;
        }
        Board board = pattern.board();
        CellSet targets = new CellSet(board.geometry()).set(Places.on(board).of(Digits.first(digits)));
        if (keepSeeingGuardians(targets, pattern, Digits.first(digits)).isEmpty()) {
            return true;
        }
        StepBuilder step = start(pattern, findings, variant);
        for (int cell : targets.toArray()) {
            step.eliminateAll(cell, digits);
        }
        return step.claim(Claim.holds(pattern.guardianCandidates(digits), pattern.proof()))
                .report();
    }

    /** Type 4: the two guarded cells are a house's only places for a digit of their pairs, and lose their other ones. */
    static boolean lockedDigit(DeadlyPattern pattern, Findings findings, @Nullable String variant) {
        if (pattern.guardedCount() != 2) {
            return true;
        }
        Board board = pattern.board();
        int first = pattern.guarded(0);
        int second = pattern.guarded(1);
        for (int rest = pattern.pair(first) & pattern.pair(second); rest != 0; rest &= rest - 1) {
            int digit = Digits.first(rest);
            int house = strongLink(board, first, second, digit);
            if (house >= 0) {
                StepBuilder step = start(pattern, findings, variant).houseTruth("link", house, digit);
                eliminateOther(step, pattern, first, digit, forced(second, house, digit));
                eliminateOther(step, pattern, second, digit, forced(first, house, digit));
                if (!step.report()) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Returns the first house in which the two cells are the digit's only places, or -1. */
    static int strongLink(Board board, int first, int second, int digit) {
        Geometry geometry = board.geometry();
        for (int nth = 0; nth < geometry.houseCountOf(first); nth++) {
            int house = geometry.houseOf(first, nth);
            int index = geometry.indexIn(house, second);
            if (index >= 0 && board.positions(house, digit) == ((1 << index) | (1 << geometry.indexIn(house, first)))) {
                return house;
            }
        }
        return -1;
    }

    static Claim forced(int cell, int house, int digit) {
        return Claim.forced(Candidate.of(cell, digit), Truth.ofHouse(house, digit));
    }

    /** Removes the digit of the cell's pair that is not {@code kept}; with the consequences, it would leave no guardian. */
    static void eliminateOther(StepBuilder step, DeadlyPattern pattern, int cell, int kept, Claim... consequences) {
        int digit = Digits.first(pattern.pair(cell) & ~Digits.of(kept));
        step.digits("other", Digits.of(digit));
        if (pattern.board().has(cell, digit)) {
            List<Claim> chain = new ArrayList<>(List.of(consequences));
            chain.add(Claim.contradiction(pattern.proof()));
            step.eliminate(cell, digit).claim(Claim.fails(Candidate.of(cell, digit), Proof.chain(chain)));
        }
    }

    /** Keeps the cells that see every guardian of this digit. */
    static CellSet keepSeeingGuardians(CellSet cells, DeadlyPattern pattern, int digit) {
        Peers peers = Peers.on(pattern.board());
        for (int index = 0; index < pattern.size(); index++) {
            if (Digits.has(pattern.guardians(pattern.cell(index)), digit)) {
                cells.and(peers.of(pattern.cell(index)));
            }
        }
        return cells;
    }

    static StepBuilder start(DeadlyPattern pattern, Findings findings, @Nullable String variant) {
        StepBuilder step = pattern.step(findings);
        return variant == null ? step : step.variant(variant);
    }
}
