package org.whydoku.toolkit.links;

import java.util.Arrays;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.toolkit.Bits;

/** Helps to turn arrays of {@link Candidate}s into a step. Two conflict if they share a cell, or a digit as peers. */
public final class Conflicts {
    private Conflicts() {}

    /** Returns whether every candidate of one array conflicts with every candidate of the other. */
    public static boolean between(Geometry geometry, int[] first, int[] second) {
        for (int candidate : first) {
            if (!withAll(geometry, candidate, second)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the board's candidates that conflict with all of these, of which there is at least one. */
    public static int[] common(Board board, int[] candidates) {
        Geometry geometry = board.geometry();
        int cell = Candidate.cell(candidates[0]);
        int digit = Candidate.digit(candidates[0]);
        int[] found = new int[geometry.size() + geometry.peerCount(cell)];
        int count = 0;
        for (int rest = board.candidates(cell); rest != 0; rest &= rest - 1) {
            found[count] = Candidate.of(cell, Digits.first(rest));
            count += withAll(geometry, found[count], candidates) ? 1 : 0;
        }
        for (int index = 0; index < geometry.peerCount(cell); index++) {
            int peer = geometry.peer(cell, index);
            if (board.has(peer, digit) && withAll(geometry, Candidate.of(peer, digit), candidates)) {
                found[count++] = Candidate.of(peer, digit);
            }
        }
        return Arrays.copyOf(found, count);
    }

    /** Returns the candidates of the first array, and then those that only the second has. */
    public static int[] union(int[] first, int[] second) {
        int[] union = Arrays.copyOf(first, first.length + second.length);
        int count = first.length;
        for (int candidate : second) {
            boolean isNew = true;
            for (int known : first) {
                isNew &= known != candidate;
            }
            if (isNew) {
                union[count++] = candidate;
            }
        }
        return Arrays.copyOf(union, count);
    }

    /** Returns the candidates of the first array that the second has too. */
    public static int[] both(int[] first, int[] second) {
        return filter(first, second, true);
    }

    /** Returns the candidates of the first array that the second lacks. */
    public static int[] without(int[] first, int[] second) {
        return filter(first, second, false);
    }

    private static int[] filter(int[] candidates, int[] others, boolean keepShared) {
        int[] kept = new int[candidates.length];
        int count = 0;
        for (int candidate : candidates) {
            boolean shared = false;
            for (int other : others) {
                shared |= other == candidate;
            }
            if (shared == keepShared) {
                kept[count++] = candidate;
            }
        }
        return Arrays.copyOf(kept, count);
    }

    /** Marks candidates in a role. */
    public static void mark(StepBuilder step, String role, int[] candidates) {
        for (int candidate : candidates) {
            step.markCandidates(role, Candidate.cell(candidate), Digits.of(Candidate.digit(candidate)));
        }
    }

    /** Concludes that the candidates are false. */
    public static void eliminate(StepBuilder step, int[] candidates) {
        for (int candidate : candidates) {
            step.eliminate(Candidate.cell(candidate), Candidate.digit(candidate));
        }
    }

    /**
     * Concludes what follows if one of the guardians is true: a lone one is placed, and else the victims go.
     *
     * @return the variant {@code one} or {@code several}
     */
    public static String concludeOneOf(StepBuilder step, int[] guardians, int[] victims) {
        if (guardians.length == 1) {
            step.place(Candidate.cell(guardians[0]), Candidate.digit(guardians[0]));
            return "one";
        }
        eliminate(step, victims);
        return "several";
    }

    /** Returns the candidates of the cells that are not among these {@link Digits}. */
    public static int[] outside(Board board, int[] cells, int digits) {
        int[] found = new int[cells.length * board.geometry().size()];
        int count = 0;
        for (int cell : cells) {
            for (int digit : Bits.digits(board.candidates(cell) & ~digits)) {
                found[count++] = Candidate.of(cell, digit);
            }
        }
        return Arrays.copyOf(found, count);
    }

    /** Returns whether the candidate conflicts with each of the others. */
    public static boolean withAll(Geometry geometry, int candidate, int[] others) {
        for (int other : others) {
            if (!conflict(geometry, candidate, other)) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether two candidates cannot both be true. */
    public static boolean conflict(Geometry geometry, int first, int second) {
        return Candidate.cell(first) == Candidate.cell(second)
                ? first != second
                : Candidate.digit(first) == Candidate.digit(second)
                        && geometry.sees(Candidate.cell(first), Candidate.cell(second));
    }
}
