package org.whydoku.plugins.pictures.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;

/** Enters what the player has done: their digits, mistakes as they stand, and their pencil marks. */
final class Progress {
    private static final double SURE_IN_PRINT = 0.95;
    private static final double PLAIN_TO_SEE = 0.999;
    private static final double SURE_BY_HAND = 0.98;
    /** Enough where the digit is also the solution's. */
    private static final double FAIRLY_SURE = 0.6;
    /** The odds that a player has entered a certain wrong digit rather than the right one. */
    private static final double MISTAKES_ARE_RARE = 0.005;

    private final Clues clues;
    private final Position.Builder position;
    private final Remarks remarks;
    private final List<Integer> unsure = new ArrayList<>();
    private final List<Integer> illegible = new ArrayList<>();
    private int written;

    Progress(Clues clues, Position.Builder position, Remarks remarks) {
        this.clues = clues;
        this.position = position;
        this.remarks = remarks;
    }

    void enterDigits(List<Cell> cells, double[] handwritten) {
        for (int index = 0; index < cells.size(); index++) {
            Cell cell = cells.get(index);
            if (clues.typed.contains(index)) {
                enterPrinted(index, cell);
            } else if (clues.digits[index] == 0 && cell.digit() != 0) {
                if (handwritten[index] > 0.1 || !clues.settled.contains(index)) {
                    enterWritten(index, cell);
                } else if (cell.certainty() > PLAIN_TO_SEE) {
                    // It is there and cannot be a clue, so it is a mistake in the clues' own colour.
                    position.place(index, cell.digit());
                }
            }
        }
        for (int index = 0; written > 0 && index < cells.size(); index++) {
            if (clues.digits[index] == 0
                    && cells.get(index).digit() == 0
                    && cells.get(index).certainty() < SURE_IN_PRINT) {
                illegible.add(index);
            }
        }
        remarks.doubt(unsure, "your digit in {} is in doubt; compare it with the picture");
        remarks.doubt(illegible, "the handwriting in {} cannot be read for sure, and is left out");
        if (written > 0) {
            remarks.warn("handwriting was taken as your own digits, in " + written + " of the cells; faint or small"
                    + " writing may be missing");
        }
    }

    private void enterPrinted(int index, Cell cell) {
        int solution = clues.solution[index];
        int digit =
                solution != 0 && cell.chance(solution) > MISTAKES_ARE_RARE * cell.certainty() ? solution : cell.digit();
        position.place(index, digit);
        if (cell.chance(digit) < (digit == solution ? FAIRLY_SURE : SURE_IN_PRINT)) {
            unsure.add(index);
        }
    }

    private void enterWritten(int index, Cell cell) {
        boolean right = cell.digit() == clues.solution[index];
        if (cell.certainty() < (right ? FAIRLY_SURE : SURE_BY_HAND)) {
            illegible.add(index);
            return;
        }
        position.place(index, cell.digit());
        written++;
        if (!right) {
            unsure.add(index);
        }
    }

    /**
     * Takes marks as the candidates that are left, unless they are only notes: with open cells that have none, and
     * marks that rule out the solution, the player has not got round to them all.
     */
    void enterMarks(MarkReader read) {
        Position before = position.build();
        Map<Integer, Integer> marks = read.marks;
        boolean everywhere = IntStream.range(0, clues.digits.length)
                .allMatch(cell -> before.value(cell) != 0 || marks.containsKey(cell));
        List<Integer> wanting = marks.keySet().stream()
                .filter(cell -> clues.areSound() && !Digits.has(marks.getOrDefault(cell, 0), clues.solution[cell]))
                .toList();
        long single = marks.values().stream()
                .filter(digits -> Digits.count(digits) == 1)
                .count();
        if (!everywhere && !marks.isEmpty() && (!wanting.isEmpty() || !clues.areSound() || 2 * single > marks.size())) {
            remarks.warn("the pencil marks seem to be notes rather than all candidates, so they are left out");
            return;
        }
        marks.forEach(position::restrict);
        remarks.doubt(wanting, "the pencil marks in {} leave no solution: a mark is missing or misread");
        remarks.doubt(
                read.doubtful.stream().filter(cell -> !wanting.contains(cell)).toList(),
                "the pencil marks in {} are in doubt; compare them with the picture");
    }
}
