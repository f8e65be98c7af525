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
    private static final double SURE_BY_HAND = 0.98;
    /** Handwriting may be this unsure where the digit is also the solution's. */
    private static final double SURE_IF_RIGHT = 0.5;

    private final Clues clues;
    private final Position.Builder position;
    private final Remarks remarks;

    Progress(Clues clues, Position.Builder position, Remarks remarks) {
        this.clues = clues;
        this.position = position;
        this.remarks = remarks;
    }

    void enterDigits(List<Cell> cells, double[] handwritten) {
        List<Integer> unsure = new ArrayList<>();
        List<Integer> illegible = new ArrayList<>();
        int written = 0;
        for (int index = 0; index < cells.size(); index++) {
            Cell cell = cells.get(index);
            int digit = cell.digit();
            if (clues.digits[index] != 0 || digit == 0 || (clues.settled.contains(index) && handwritten[index] < 0.1)) {
                continue;
            }
            boolean right = digit == clues.solution[index];
            boolean byHand = !clues.played.contains(index);
            if (byHand && cell.certainty() < (right ? SURE_IF_RIGHT : SURE_BY_HAND)) {
                illegible.add(index);
                continue;
            }
            position.place(index, digit);
            written += byHand ? 1 : 0;
            if (right ? cell.certainty() < 0.7 : byHand || cell.certainty() < SURE_IN_PRINT) {
                unsure.add(index);
            }
        }
        remarks.doubt(unsure, "your digit in {} is in doubt; compare it with the picture");
        remarks.doubt(illegible, "the handwriting in {} cannot be read for sure, and is left out");
        if (written > 0) {
            remarks.warn("handwriting was taken as your own digits, in " + written + " of the cells; faint or small"
                    + " writing may be missing");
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
        long single = marks.values().stream().filter(digits -> Digits.count(digits) == 1).count();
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
