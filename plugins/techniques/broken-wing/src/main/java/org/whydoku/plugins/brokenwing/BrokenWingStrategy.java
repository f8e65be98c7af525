package org.whydoku.plugins.brokenwing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.pf4j.Extension;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;

/** A digit cannot alternate round a loop of five cells, so one of its other places in the loop's houses is true. */
@Extension
public final class BrokenWingStrategy implements Strategy {
    private static final int LENGTH = 5;
    private static final int MOST_GUARDIANS = 4;

    @Override
    public Technique technique() {
        return Technique.builder("broken-wing", Level.HARD, 200).build();
    }

    @Override
    public void find(Board board, Findings findings) {
        for (int digit = 1; digit <= board.geometry().size(); digit++) {
            Loop loop = new Loop(board, findings, digit);
            for (int start = 0; start < board.geometry().cellCount(); start++) {
                if (board.has(start, digit) && !loop.enter(0, start, new BitSet())) {
                    return;
                }
            }
        }
    }

    /** House {@code i} joins cell {@code i} to the next. The search's methods return whether to go on. */
    private static final class Loop {
        private final Board board;
        private final Geometry grid;
        private final Findings findings;
        private final int digit;
        private final int[] cells = new int[LENGTH];
        private final int[] houses = new int[LENGTH];

        Loop(Board board, Findings findings, int digit) {
            this.board = board;
            this.grid = board.geometry();
            this.findings = findings;
            this.digit = digit;
        }

        boolean enter(int index, int cell, BitSet guardians) {
            cells[index] = cell;
            for (int house : grid.housesOf(cell)) {
                boolean narrow = Integer.bitCount(board.positions(house, digit)) <= 2 + MOST_GUARDIANS;
                if (narrow && !isAmong(house, houses, index) && !cross(index, house, guardians)) {
                    return false;
                }
            }
            return findings.spend(50);
        }

        boolean cross(int index, int house, BitSet guardians) {
            houses[index] = house;
            BitSet others = new BitSet();
            for (int rest = board.positions(house, digit); rest != 0; rest &= rest - 1) {
                others.set(grid.cellAt(house, Integer.numberOfTrailingZeros(rest)));
            }
            others.clear(cells[index]);
            boolean last = index == LENGTH - 1;
            for (int next = others.nextSetBit(cells[0]); next >= 0; next = others.nextSetBit(next + 1)) {
                BitSet more = (BitSet) others.clone();
                more.clear(next);
                more.or(guardians);
                boolean fits = last ? next == cells[0] : !isAmong(next, cells, index + 1);
                if (fits
                        && more.cardinality() <= MOST_GUARDIANS
                        && !(last ? report(more) : enter(index + 1, next, more))) {
                    return false;
                }
            }
            return true;
        }

        boolean report(BitSet found) {
            int[] guardians = found.stream().toArray();
            if (guardians.length == 0 || Arrays.stream(cells).anyMatch(found::get)) {
                return true;
            }
            // Citing the five houses would be proof enough. The claim spells it out, for the walk and the arrows.
            StepBuilder step = findings.step().complexity(guardians.length).claim(oneIsTrue(guardians));
            for (int index = 0; index < LENGTH; index++) {
                step.houseTruth("loop", houses[index], digit).markCell("loop", cells[index]);
            }
            for (int guardian : guardians) {
                step.markCell("guardian", guardian).markCandidates("guardian", guardian, Digits.of(digit));
            }
            if (guardians.length == 1) {
                return step.variant("single").place(guardians[0], digit).report();
            }
            for (int target : grid.peers(guardians[0])) {
                if (Arrays.stream(guardians).allMatch(guardian -> grid.sees(target, guardian))) {
                    step.eliminate(target, digit);
                }
            }
            return step.report();
        }

        /** Without the guardians, the digit fails in the first cell, and then fails without it. */
        Claim oneIsTrue(int[] guardians) {
            List<Claim> moves = alternate(0);
            moves.add(0, Claim.fails(Candidate.of(cells[0], digit), Proof.chain(alternate(1))));
            int[] candidates = new int[guardians.length];
            Arrays.setAll(candidates, index -> Candidate.of(guardians[index], digit));
            return Claim.holds(candidates, Proof.chain(moves));
        }

        /** Every second house has only its far cell left, and the last of these is already ruled out. */
        List<Claim> alternate(int firstHouse) {
            List<Claim> moves = new ArrayList<>();
            for (int index = firstHouse; index < LENGTH; index += 2) {
                int candidate = Candidate.of(cells[(index + 1) % LENGTH], digit);
                moves.add(Claim.forced(candidate, Truth.ofHouse(houses[index], digit)));
            }
            return moves;
        }

        static boolean isAmong(int value, int[] values, int length) {
            return Arrays.stream(values, 0, length).anyMatch(each -> each == value);
        }
    }
}
