package org.whydoku.toolkit.uniqueness;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.toolkit.Bits;
import org.whydoku.toolkit.links.Conflicts;
import org.whydoku.toolkit.net.Guardians;

/**
 * A rectangle that two digits could fill, with one set of candidates that can prevent it: the corners' other digits, or
 * the places of the two digits outside the corners in both rows, both columns or both boxes.
 *
 * @param houses the two houses that outside guardians lie in; none for guardians in the corners
 */
public record RectangleGuardians(int pair, List<Integer> houses, Guardians guardians) {
    private static final int MOST_GUARDIANS = 4;

    /** Returns every rectangle of the board with each of its sets of few guardians. */
    public static List<RectangleGuardians> of(Board board) {
        Geometry geometry = board.geometry();
        List<RectangleGuardians> found = new ArrayList<>();
        DeadlyPattern pattern = new DeadlyPattern(board);
        for (int first = 0; first < geometry.cellCount(); first++) {
            int sameRow = geometry.size() - geometry.column(first);
            for (int across = 1; across < sameRow && board.value(first) == 0; across++) {
                boolean oneBlock = geometry.block(first) == geometry.block(first + across);
                int below = first + geometry.size();
                for (; below < geometry.cellCount() && board.value(first + across) == 0; below += geometry.size()) {
                    int falling = board.candidates(first) & board.candidates(below + across);
                    int rising = board.candidates(first + across) & board.candidates(below);
                    if (falling != 0 && rising != 0 && (oneBlock || geometry.block(first) == geometry.block(below))) {
                        addPairs(
                                pattern,
                                new int[] {first, first + across, below, below + across},
                                falling,
                                rising,
                                found);
                    }
                }
            }
        }
        return found;
    }

    /** Marks the corners in the role {@code pattern}, names their {@code digits}, and marks the {@code guardian}s. */
    public StepBuilder mark(StepBuilder step) {
        houses.forEach(house -> step.markHouse("houses", house));
        for (int corner : guardians.proof().cells()) {
            step.markCell("pattern", corner).markCandidates("pattern", corner, pair);
        }
        Conflicts.mark(step, "guardian", guardians.candidates());
        return step.digits("digits", pair);
    }

    /** A corner may have lost one of the two digits, as long as each diagonal can still take one. */
    private static void addPairs(
            DeadlyPattern pattern, int[] corners, int falling, int rising, List<RectangleGuardians> found) {
        for (int one : Bits.digits(falling)) {
            for (int other : Bits.digits(rising & ~Digits.of(one))) {
                if (one < other || !Digits.has(falling, other) || !Digits.has(rising, one)) {
                    add(pattern, corners, Digits.of(one) | Digits.of(other), found);
                }
            }
        }
    }

    /** Most rectangles have too many guardians to be of use, so those are counted before anything is built. */
    private static void add(DeadlyPattern pattern, int[] corners, int pair, List<RectangleGuardians> found) {
        Board board = pattern.board();
        Geometry geometry = board.geometry();
        int inside = 0;
        int own = 0;
        for (int corner : corners) {
            inside += Digits.count(board.candidates(corner) & ~pair);
            own += Digits.count(board.candidates(corner) & pair);
        }
        if (isFew(inside) && isDeadly(pattern, corners, pair)) {
            Guardians guardians = new Guardians(pattern.guardianCandidates(~pair), pattern.proof());
            found.add(new RectangleGuardians(pair, List.of(), guardians));
        }
        // The first three houses of a cell are its row, its column and its block.
        for (int kind = 0; kind < Math.min(3, geometry.houseCountOf(corners[0])); kind++) {
            int one = geometry.houseOf(corners[0], kind);
            int other = geometry.houseOf(corners[3], kind);
            if (isFew(places(board, one, pair) + places(board, other, pair) - own)
                    && holdTwoEach(geometry, one, other, corners)
                    && isDeadly(pattern, corners, pair)) {
                found.add(outside(pattern, corners, List.of(one, other)));
            }
        }
    }

    private static boolean isFew(int guardians) {
        return guardians > 0 && guardians <= MOST_GUARDIANS;
    }

    private static int places(Board board, int house, int pair) {
        int[] digits = Bits.digits(pair);
        return Integer.bitCount(board.positions(house, digits[0]))
                + Integer.bitCount(board.positions(house, digits[1]));
    }

    private static boolean holdTwoEach(Geometry geometry, int one, int other, int[] corners) {
        for (int corner : corners) {
            if ((geometry.indexIn(one, corner) < 0) == (geometry.indexIn(other, corner) < 0)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isDeadly(DeadlyPattern pattern, int[] corners, int pair) {
        pattern.truncate(0);
        for (int corner : corners) {
            pattern.add(corner, pair);
        }
        return pattern.isDeadly();
    }

    private static RectangleGuardians outside(DeadlyPattern pattern, int[] corners, List<Integer> houses) {
        Board board = pattern.board();
        int pair = pattern.pair(corners[0]);
        int[] truths = new int[2 * houses.size()];
        int next = 0;
        int[] outside = {};
        for (int house : houses) {
            for (int digit : Bits.digits(pair)) {
                truths[next++] = Truth.ofHouse(house, digit);
                for (int cell : Bits.cells(board.geometry(), house, board.positions(house, digit))) {
                    if (pattern.pair(cell) == 0) {
                        outside = Conflicts.union(outside, new int[] {Candidate.of(cell, digit)});
                    }
                }
            }
        }
        return new RectangleGuardians(pair, houses, new Guardians(outside, Proof.swap(corners, truths)));
    }
}
