package org.whydoku.plugins.als;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;

/**
 * Searches for the partner cells of an {@link AlignedExclusion}. Two candidates exclude each other as {@link Exclusions}
 * says, and three do if they are all the digits of a <em>trio</em>: a cell with three candidates that sees them.
 */
final class PartnerSearch {
    private final Board board;
    private final Geometry geometry;
    /** For each cell, the digits that the target leaves it. */
    private final int[] left;
    /** For each cell, the digits that the target and one digit of the second cell exclude together. */
    private final int[] struckByTrio;
    /** For each cell, how many digits of the second cell in a row leave it nothing. */
    private final int[] emptiedBy;

    private final int[] struckCells;
    private final int[] trios;
    private int trioCount;
    private int target;
    private @Nullable Combinations best;

    PartnerSearch(Board board) {
        this.board = board;
        geometry = board.geometry();
        left = new int[geometry.cellCount()];
        struckByTrio = new int[left.length];
        emptiedBy = new int[left.length];
        struckCells = new int[left.length];
        trios = new int[left.length];
    }

    /** Returns the simplest pair that removes the candidate, or else the simplest triple. */
    @Nullable
    Combinations find(int candidate, Exclusions exclusions) {
        target = candidate;
        best = null;
        int origin = Candidate.cell(target);
        for (int cell = 0; cell < left.length; cell++) {
            left[cell] = cell == origin ? 0 : board.candidates(cell);
        }
        for (int entry = exclusions.firstEntry(target); entry < exclusions.endEntry(target); entry++) {
            int second = exclusions.cell(entry);
            left[second] &= ~exclusions.digits(entry);
            if (left[second] == 0) {
                consider(new Combinations(board, exclusions, target, second));
            }
        }
        if (best == null) {
            listTrios(origin);
            for (int second = 0; second < left.length; second++) {
                // The partners can swap places, so the second may be one that the target has a say in.
                if (left[second] != 0 && (left[second] != board.candidates(second) || seesTrio(second))) {
                    findThirdCells(second, exclusions);
                }
            }
        }
        return best;
    }

    /** Returns a trio with just these digits that sees all three candidates, or -1. */
    static int trioOf(Board board, int first, int second, int third) {
        Geometry geometry = board.geometry();
        int digits = Digits.of(Candidate.digit(first))
                | Digits.of(Candidate.digit(second))
                | Digits.of(Candidate.digit(third));
        for (int cell : geometry.peers(Candidate.cell(first))) {
            if (board.candidates(cell) == digits
                    && geometry.sees(cell, Candidate.cell(second))
                    && geometry.sees(cell, Candidate.cell(third))) {
                return cell;
            }
        }
        return -1;
    }

    private void listTrios(int origin) {
        trioCount = 0;
        for (int index = 0; index < geometry.peerCount(origin); index++) {
            int peer = geometry.peer(origin, index);
            if (Digits.count(board.candidates(peer)) == 3 && board.has(peer, Candidate.digit(target))) {
                trios[trioCount++] = peer;
            }
        }
    }

    private void findThirdCells(int second, Exclusions exclusions) {
        int tried = 0;
        for (int rest = left[second]; rest != 0; rest &= rest - 1, tried++) {
            int choice = Candidate.of(second, Digits.first(rest));
            int struckCount = strikeByTrios(choice);
            boolean empties = false;
            for (int entry = exclusions.firstEntry(choice); entry < exclusions.endEntry(choice); entry++) {
                int third = exclusions.cell(entry);
                empties |= strike(second, third, exclusions.digits(entry) | struckByTrio[third], tried, exclusions);
            }
            for (int index = 0; index < struckCount; index++) {
                int third = struckCells[index];
                empties |= third != second && strike(second, third, struckByTrio[third], tried, exclusions);
                struckByTrio[third] = 0;
            }
            if (!empties) {
                break;
            }
        }
        if (tried > 0) {
            Arrays.fill(emptiedBy, 0);
        }
    }

    /** Returns whether these digits are all that the third cell has left, as were those of each earlier choice. */
    private boolean strike(int second, int third, int digits, int tried, Exclusions exclusions) {
        if ((left[third] & ~digits) != 0 || left[third] == 0 || emptiedBy[third] != tried) {
            return false;
        }
        if (++emptiedBy[third] == Digits.count(left[second])) {
            consider(new Combinations(board, exclusions, target, second, left[second], third, left[third]));
        }
        return true;
    }

    private boolean seesTrio(int cell) {
        int digits = left[cell] & ~Digits.of(Candidate.digit(target));
        for (int each = 0; each < trioCount; each++) {
            if ((board.candidates(trios[each]) & digits) != 0 && geometry.sees(trios[each], cell)) {
                return true;
            }
        }
        return false;
    }

    /** Returns how many {@code struckCells} there are. */
    private int strikeByTrios(int choice) {
        int pair = Digits.of(Candidate.digit(target)) | Digits.of(Candidate.digit(choice));
        int count = 0;
        for (int each = 0; each < trioCount; each++) {
            int trio = trios[each];
            int last = board.candidates(trio) & ~pair;
            if (Digits.count(last) == 1 && geometry.sees(trio, Candidate.cell(choice))) {
                for (int index = 0; index < geometry.peerCount(trio); index++) {
                    int peer = geometry.peer(trio, index);
                    if (struckByTrio[peer] == 0 && (left[peer] & last) != 0) {
                        struckCells[count++] = peer;
                    }
                    struckByTrio[peer] |= left[peer] & last;
                }
            }
        }
        return count;
    }

    private void consider(Combinations found) {
        if (found.usesSet() && (best == null || found.complexity() < best.complexity())) {
            best = found;
        }
    }
}
