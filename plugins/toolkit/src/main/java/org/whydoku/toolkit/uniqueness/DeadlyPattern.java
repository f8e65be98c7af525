package org.whydoku.toolkit.uniqueness;

import java.util.Arrays;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;

/**
 * Cells with a pair of digits each, such that every cell could take its other digit instead. A cell's candidates outside
 * its pair are <em>guardians</em>: if the puzzle has one solution, some guardian is true.
 *
 * <p>Mutable: a search refills one instance.
 */
public final class DeadlyPattern {
    private final Board board;
    private final Geometry geometry;
    private final int[] cells;
    private final int[] pairOfCell;
    private int size;

    /** Makes an empty pattern. */
    public DeadlyPattern(Board board) {
        this.board = board;
        geometry = board.geometry();
        cells = new int[geometry.cellCount()];
        pairOfCell = new int[geometry.cellCount()];
    }

    /** Returns the candidates of an empty cell, and the digit of a filled one. */
    public static int options(Board board, int cell) {
        return board.value(cell) == 0 ? board.candidates(cell) : Digits.of(board.value(cell));
    }

    /** Returns the board that the cells are on. */
    public Board board() {
        return board;
    }

    /** Adds a cell with its pair of {@link Digits}. */
    public void add(int cell, int pair) {
        cells[size++] = cell;
        pairOfCell[cell] = pair;
    }

    /** Keeps only the first cells. */
    public void truncate(int count) {
        while (size > count) {
            pairOfCell[cells[--size]] = 0;
        }
    }

    /** Returns the number of cells. */
    public int size() {
        return size;
    }

    /** Returns a cell, in the order in which they were added. */
    public int cell(int index) {
        return cells[index];
    }

    /** Returns the cell's pair, or 0 for a cell outside the pattern. */
    public int pair(int cell) {
        return pairOfCell[cell];
    }

    /** Returns the cell's guardians, or 0 for a cell outside the pattern. */
    public int guardians(int cell) {
        return pairOfCell[cell] == 0 ? 0 : options(board, cell) & ~pairOfCell[cell];
    }

    /** Returns the digits of all guardians. */
    public int guardianDigits() {
        int digits = 0;
        for (int index = 0; index < size; index++) {
            digits |= guardians(cells[index]);
        }
        return digits;
    }

    /** Returns how many cells have guardians. */
    public int guardedCount() {
        int count = 0;
        for (int index = 0; index < size; index++) {
            count += guardians(cells[index]) == 0 ? 0 : 1;
        }
        return count;
    }

    /** Returns one of the cells that have guardians, or -1 if there are not that many. */
    public int guarded(int nth) {
        int left = nth;
        for (int index = 0; index < size; index++) {
            if (guardians(cells[index]) != 0 && left-- == 0) {
                return cells[index];
            }
        }
        return -1;
    }

    /** Returns the guardians that are among these digits, as {@link Candidate}s. */
    public int[] guardianCandidates(int digits) {
        int[] found = new int[guardedCount() * geometry.size()];
        int count = 0;
        for (int index = 0; index < size; index++) {
            for (int rest = guardians(cells[index]) & digits; rest != 0; rest &= rest - 1) {
                found[count++] = Candidate.of(cells[index], Digits.first(rest));
            }
        }
        return Arrays.copyOf(found, count);
    }

    /** Returns whether the swap keeps every rule: each house has a digit in none or two of its pairs, and it is allowed. */
    public boolean isDeadly() {
        for (int index = 0; index < size; index++) {
            for (int nth = 0; nth < geometry.houseCountOf(cells[index]); nth++) {
                if (!isBalanced(geometry.houseOf(cells[index], nth))) {
                    return false;
                }
            }
        }
        return isSwapAllowed();
    }

    /** Returns whether the clues allow both digits of each cell, and no peer outside its houses can be in the way. */
    boolean isSwapAllowed() {
        boolean mayLeap = !geometry.rules().isEmpty();
        for (int index = 0; index < size; index++) {
            int cell = cells[index];
            if ((pairOfCell[cell] & ~board.givenCandidates(cell)) != 0 || (mayLeap && isBlockedByLeap(cell))) {
                return false;
            }
        }
        return true;
    }

    /** Returns the refutation of a state in which no guardian is left. */
    public Proof proof() {
        int[] sorted = sortedCells();
        int[] pairs = new int[size];
        for (int index = 0; index < size; index++) {
            pairs[index] = pairOfCell[sorted[index]];
        }
        return Proof.swapPairs(sorted, pairs);
    }

    /** Starts a step that marks the roles {@code pattern} and {@code guardian}, and names the pattern's {@code digits}.
     * Empty cells that have lost one of them are {@code lacking}. */
    public StepBuilder step(Findings findings) {
        StepBuilder step = findings.step();
        int[] sorted = sortedCells();
        for (int cell : sorted) {
            step.deadlyCell("pattern", cell, pairOfCell[cell]).digits("digits", pairOfCell[cell]);
        }
        for (int cell : sorted) {
            if (board.value(cell) == 0 && (pairOfCell[cell] & ~board.candidates(cell)) != 0) {
                step.markCell("lacking", cell);
            }
        }
        for (int cell : sorted) {
            if (guardians(cell) != 0) {
                step.markCell("guardian", cell).markCandidates("guardian", cell, guardians(cell));
            }
        }
        return step.complexity(size);
    }

    private int[] sortedCells() {
        int[] sorted = Arrays.copyOf(cells, size);
        Arrays.sort(sorted);
        return sorted;
    }

    private boolean isBalanced(int house) {
        int once = 0;
        int twice = 0;
        for (int index = 0; index < geometry.size(); index++) {
            int pair = pairOfCell[geometry.cellAt(house, index)];
            if ((twice & pair) != 0) {
                return false;
            }
            twice |= once & pair;
            once |= pair;
        }
        return once == twice;
    }

    private boolean isBlockedByLeap(int cell) {
        int pair = pairOfCell[cell];
        for (int index = 0; index < geometry.peerCount(cell); index++) {
            int peer = geometry.peer(cell, index);
            int digits = pairOfCell[peer] == 0 ? options(board, peer) : pairOfCell[peer];
            // A peer with the same pair differs before the swap, and so after it.
            if ((digits & pair) != 0 && pairOfCell[peer] != pair && geometry.commonHouse(cell, peer) < 0) {
                return true;
            }
        }
        return false;
    }
}
