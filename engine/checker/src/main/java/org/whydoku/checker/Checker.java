package org.whydoku.checker;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import org.whydoku.api.constraint.Constraint;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.strategy.Board;

/** Checks steps against one position, of which it keeps a copy. Immutable. */
public final class Checker {
    private final Geometry geometry;
    private final int[] candidates;
    private final boolean[] filled;
    private final int[] clues;
    private final BooleanSupplier hasOneSolution;
    private final LongConsumer meter;

    private Checker(Geometry geometry, int[] clues, BooleanSupplier hasOneSolution, LongConsumer meter) {
        this.meter = meter;
        this.geometry = geometry;
        this.candidates = new int[geometry.cellCount()];
        this.filled = new boolean[geometry.cellCount()];
        this.clues = clues;
        this.hasOneSolution = hasOneSolution;
    }

    /** {@code hasOneSolution} speaks of the puzzle as set, and is asked only if a proof depends on it. */
    public static Checker of(Position position, BooleanSupplier hasOneSolution) {
        return of(position, hasOneSolution, work -> {});
    }

    static Checker of(Position position, BooleanSupplier hasOneSolution, LongConsumer meter) {
        Geometry geometry = position.geometry();
        Checker checker = new Checker(geometry, new int[geometry.cellCount()], hasOneSolution, meter);
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            checker.candidates[cell] = position.candidates(cell);
            checker.filled[cell] = position.value(cell) != 0;
            checker.clues[cell] = position.givenCandidates(cell);
        }
        return checker;
    }

    /** Copies the board as it is now. */
    public static Checker of(Board board, BooleanSupplier hasOneSolution) {
        Geometry geometry = board.geometry();
        Checker checker = new Checker(geometry, new int[geometry.cellCount()], hasOneSolution, work -> {});
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            checker.filled[cell] = board.value(cell) != 0;
            checker.candidates[cell] = checker.filled[cell] ? Digits.of(board.value(cell)) : board.candidates(cell);
            checker.clues[cell] = board.givenCandidates(cell);
        }
        return checker;
    }

    /** Checks that the claims follow, and that they hold each placement and remove each elimination. */
    public Verdict check(int[] placements, int[] eliminations, List<Claim> claims) {
        Verdict open = checkOpen(placements, eliminations);
        if (!open.isValid()) {
            return open;
        }
        Hypothesis state = hypothesis();
        BitSet held = new BitSet();
        try {
            Argument argument = new Argument(state, clues, hasOneSolution, new Allowance(meter));
            argument.requireCitations(claims, 0);
            for (Claim claim : claims) {
                int[] live = argument.accept(claim, 0);
                if (claim.isHolds() && live.length == 0) {
                    // The position has no solution, so no conclusion can lose one.
                    return Verdict.VALID;
                }
                if (claim.isHolds() && isAll(live, live[0])) {
                    held.set(live[0]);
                }
            }
        } catch (Rejection rejection) {
            return rejection.verdict();
        }
        for (int placement : placements) {
            if (!held.get(placement)) {
                return Verdict.invalid("it does not show that " + state.name(placement) + " is true");
            }
        }
        for (int elimination : eliminations) {
            if (state.isLive(elimination)) {
                return Verdict.invalid("it does not show that " + state.name(elimination) + " is false");
            }
        }
        return Verdict.VALID;
    }

    /** Checks that the claims show the position to have no solution. */
    public Verdict checkContradiction(List<Claim> claims) {
        try {
            Argument argument = new Argument(hypothesis(), clues, hasOneSolution, new Allowance(meter));
            argument.requireCitations(claims, 0);
            for (Claim claim : claims) {
                if (argument.accept(claim, 0).length == 0 && claim.isHolds()) {
                    return Verdict.VALID;
                }
            }
            return Verdict.invalid("it reaches no contradiction");
        } catch (Rejection rejection) {
            return rejection.verdict();
        }
    }

    /** Returns the most choices that one proof by cases among valid claims has to try: a measure of brute force. */
    public int mostCases(List<Claim> claims) {
        Allowance allowance = new Allowance(work -> {});
        Argument argument = new Argument(hypothesis(), clues, hasOneSolution, allowance);
        try {
            for (Claim claim : claims) {
                argument.accept(claim, 0);
            }
        } catch (Rejection rejection) {
            // What was tried up to there still counts.
        }
        return allowance.mostCases();
    }

    int value(int cell) {
        return filled[cell] ? Digits.first(candidates[cell]) : 0;
    }

    int candidates(int cell) {
        return candidates[cell];
    }

    /** Checks that there is a conclusion, and that each is about a candidate of an empty cell. */
    Verdict checkOpen(int[] placements, int[] eliminations) {
        if (placements.length + eliminations.length == 0) {
            return Verdict.invalid("it concludes nothing");
        }
        Hypothesis state = new Hypothesis(geometry, candidates);
        try {
            for (int[] conclusions : new int[][] {placements, eliminations}) {
                for (int candidate : state.requireCandidates(conclusions)) {
                    if (!state.isLive(candidate) || filled[Candidate.cell(candidate)]) {
                        return Verdict.invalid(state.name(candidate) + " is not a candidate");
                    }
                }
            }
        } catch (Rejection rejection) {
            return rejection.verdict();
        }
        return Verdict.VALID;
    }

    /** Returns the position after these conclusions, which {@link #checkOpen} has accepted. */
    Checker after(int[] placements, int[] eliminations) {
        Checker next = new Checker(geometry, clues, hasOneSolution, meter);
        System.arraycopy(candidates, 0, next.candidates, 0, candidates.length);
        System.arraycopy(filled, 0, next.filled, 0, filled.length);
        Hypothesis state = new Hypothesis(geometry, next.candidates);
        for (int elimination : eliminations) {
            state.remove(elimination);
        }
        for (int placement : placements) {
            if (state.isLive(placement)) {
                state.assumeOneOf(placement);
                next.filled[Candidate.cell(placement)] = true;
            }
        }
        return next;
    }

    /** Checks that every cell is filled, no peers agree, the constraints hold, and the grid is as stated, if it is. */
    Verdict checkSolved(String stated) {
        Hypothesis state = hypothesis();
        StringBuilder grid = new StringBuilder();
        for (int cell = 0; cell < filled.length; cell++) {
            if (!filled[cell] || !state.isSettled(Candidate.of(cell, Digits.first(candidates[cell])))) {
                return Verdict.invalid(
                        geometry.cellName(cell) + (filled[cell] ? " repeats a digit" : " is still empty"));
            }
            if ((candidates[cell] & clues[cell]) == 0) {
                return Verdict.invalid(geometry.cellName(cell) + " holds a digit that its clue forbids");
            }
            grid.append(Digits.symbol(Digits.first(candidates[cell])));
        }
        int[] digits = Arrays.stream(candidates).map(Digits::first).toArray();
        for (Constraint constraint : geometry.constraints()) {
            if (constraint.isBrokenBy(digits)) {
                return Verdict.invalid("the grid breaks a " + constraint.name());
            }
        }
        return stated.isEmpty() || stated.contentEquals(grid)
                ? Verdict.VALID
                : Verdict.invalid("the steps lead to another grid than the stated solution");
    }

    private Hypothesis hypothesis() {
        return new Hypothesis(geometry, Arrays.copyOf(candidates, candidates.length));
    }

    private static boolean isAll(int[] candidates, int candidate) {
        for (int each : candidates) {
            if (each != candidate) {
                return false;
            }
        }
        return true;
    }
}
