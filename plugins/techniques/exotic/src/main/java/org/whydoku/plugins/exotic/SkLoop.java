package org.whydoku.plugins.exotic;

import org.pf4j.Extension;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;

/**
 * The SK loop, with filled cells and uneven links allowed.
 *
 * <p>Four pivots stand on the corners of a rectangle in four blocks. The rest of each pivot's row and column within its
 * block are eight segments, which form a ring joined in turn by a line and by a block. If the segments have as many
 * empty cells as it takes joints to cover their digits, each of those joints has its digit inside the ring.
 */
@Extension
public final class SkLoop implements Strategy {
    private static final int SEGMENTS = 8;
    private static final int WHOLE_RING = (1 << SEGMENTS) - 1;
    private static final int UNFIT = -1000;

    /** For each cell as a pivot: the digits of its two segments, and by how much their cells exceed half of those. */
    private int[] rowDigits = {};

    private int[] columnDigits = {};
    private int[] cellCounts = {};
    private int[] surplus = {};

    /** Clockwise from the top left. Segments 2i and 2i + 1 belong to pivot i; joint j follows segment j. */
    private final int[] pivots = new int[4];

    private final int[] segmentDigits = new int[SEGMENTS];

    @Override
    public Technique technique() {
        return Technique.builder("sk-loop", Level.EXTREME, 420).rank(10).build();
    }

    @Override
    public void find(Board board, Findings findings) {
        Geometry geometry = board.geometry();
        if (geometry.block(0) < 0) {
            return;
        }
        index(board);
        int size = geometry.size();
        for (int first = 0; first < geometry.cellCount(); first++) {
            for (int second = first + 1; second % size != 0 && surplus[first] != UNFIT; second++) {
                if (surplus[second] != UNFIT
                        && geometry.block(first) != geometry.block(second)
                        && !(findings.spend(size) && closeBelow(board, findings, first, second))) {
                    return;
                }
            }
        }
    }

    private boolean closeBelow(Board board, Findings findings, int first, int second) {
        int size = board.geometry().size();
        for (int drop = size; second + drop < size * size; drop += size) {
            // A joint covers a digit in two segments at most, which bounds the count before it is made.
            if (surplus[first] + surplus[second] + surplus[second + drop] + surplus[first + drop] >= 0) {
                pivots[0] = first;
                pivots[1] = second;
                pivots[2] = second + drop;
                pivots[3] = first + drop;
                if (isLoop(board.geometry()) && !(report(board, findings, 0) && report(board, findings, 1))) {
                    return false;
                }
            }
        }
        return true;
    }

    private void index(Board board) {
        Geometry geometry = board.geometry();
        if (surplus.length != geometry.cellCount()) {
            rowDigits = new int[geometry.cellCount()];
            columnDigits = new int[geometry.cellCount()];
            cellCounts = new int[geometry.cellCount()];
            surplus = new int[geometry.cellCount()];
        }
        for (int pivot = 0; pivot < surplus.length; pivot++) {
            cellCounts[pivot] = 0;
            rowDigits[pivot] = indexSegment(board, pivot, geometry.row(pivot));
            columnDigits[pivot] = indexSegment(board, pivot, geometry.size() + geometry.column(pivot));
            surplus[pivot] = rowDigits[pivot] == 0 || columnDigits[pivot] == 0
                    ? UNFIT
                    : 2 * cellCounts[pivot] - Digits.count(rowDigits[pivot]) - Digits.count(columnDigits[pivot]);
        }
    }

    private int indexSegment(Board board, int pivot, int line) {
        Geometry geometry = board.geometry();
        int block = geometry.block(pivot);
        int digits = 0;
        for (int index = 0; index < geometry.size(); index++) {
            int cell = geometry.cellAt(line, index);
            if (cell != pivot && geometry.indexIn(block, cell) >= 0 && board.candidates(cell) != 0) {
                digits |= board.candidates(cell);
                cellCounts[pivot]++;
            }
        }
        return digits;
    }

    private boolean isLoop(Geometry geometry) {
        int balance = 0;
        for (int corner = 0; corner < pivots.length; corner++) {
            int pivot = pivots[corner];
            for (int earlier = 0; earlier < corner; earlier++) {
                if (geometry.block(pivots[earlier]) == geometry.block(pivot)) {
                    return false;
                }
            }
            segmentDigits[2 * corner + corner % 2] = columnDigits[pivot];
            segmentDigits[2 * corner + 1 - corner % 2] = rowDigits[pivot];
            balance += cellCounts[pivot];
        }
        for (int digit = 1; digit <= geometry.size(); digit++) {
            balance -= Integer.bitCount(joints(digit, 0));
        }
        return balance == 0;
    }

    /**
     * Returns the fewest joints that touch every segment with the digit.
     *
     * @param choice 0 or 1: which of two joints to take where either would do
     */
    private int joints(int digit, int choice) {
        int open = 0;
        for (int segment = 0; segment < SEGMENTS; segment++) {
            open |= Digits.has(segmentDigits[segment], digit) ? 1 << segment : 0;
        }
        int start = open == WHOLE_RING ? choice : Integer.numberOfTrailingZeros(~open);
        int direction = choice == 0 || open == WHOLE_RING ? 1 : -1;
        int joints = 0;
        for (int turn = 0; turn < SEGMENTS; turn++) {
            int segment = Math.floorMod(start + direction * turn, SEGMENTS);
            int next = Math.floorMod(segment + direction, SEGMENTS);
            if ((open & 1 << segment) != 0) {
                joints |= 1 << (direction > 0 ? segment : next);
                open &= ~(1 << segment | 1 << next);
            }
        }
        return joints;
    }

    private boolean report(Board board, Findings findings, int choice) {
        Geometry geometry = board.geometry();
        StepBuilder step = findings.step();
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            if (board.candidates(cell) != 0 && inRing(geometry, cell)) {
                step.cellTruth("ring", cell);
            }
        }
        for (int digit = 1; digit <= geometry.size(); digit++) {
            for (int rest = joints(digit, choice); rest != 0; rest &= rest - 1) {
                citeJoint(step, geometry, Integer.numberOfTrailingZeros(rest), digit);
            }
        }
        return step.report();
    }

    private void citeJoint(StepBuilder step, Geometry geometry, int joint, int digit) {
        int pivot = pivots[joint / 2];
        int line = joint % 4 == 1 ? geometry.row(pivot) : geometry.size() + geometry.column(pivot);
        int house = joint % 2 == 0 ? geometry.block(pivot) : line;
        String role = joint % 2 == 0 ? "blocks" : "lines";
        step.houseLink(role, house, digit);
        for (int cell : geometry.house(house).cells()) {
            if (inRing(geometry, cell)) {
                step.markCandidates(role, cell, Digits.of(digit));
            } else {
                step.eliminate(cell, digit);
            }
        }
    }

    private boolean inRing(Geometry geometry, int cell) {
        for (int pivot : pivots) {
            if (geometry.block(cell) == geometry.block(pivot)) {
                return (geometry.row(cell) == geometry.row(pivot)) != (geometry.column(cell) == geometry.column(pivot));
            }
        }
        return false;
    }
}
