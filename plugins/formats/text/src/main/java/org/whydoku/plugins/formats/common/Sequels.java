package org.whydoku.plugins.formats.common;

import org.whydoku.api.format.Input;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;

/** A second grid that keeps the digits of a first one is no new puzzle: it is its solution, or progress on it. */
public final class Sequels {
    private Sequels() {}

    /** Returns whether the user lets a record be joined to the one before it. */
    public static boolean areJoined(Input input) {
        return !"false".equals(input.option("join"));
    }

    /** Tells the user that a record was joined to the one before it. */
    public static void tell(Input input) {
        input.warnOnce("a grid that keeps the digits of the one before it is read as its solution or as progress on it;"
                + " --read-option join=false reads each alone");
    }

    /** Returns whether a position has so many digits that another cannot keep them all by chance. */
    public static boolean canBeContinued(Position position) {
        int filled = filled(position);
        return filled >= position.geometry().cellCount() / 5
                && filled < position.geometry().cellCount();
    }

    /** Returns whether every digit of the earlier position is still there, or still the last candidate. */
    public static boolean keeps(Position earlier, Position later) {
        if (earlier.geometry().size() != later.geometry().size()) {
            return false;
        }
        for (int cell = 0; cell < earlier.geometry().cellCount(); cell++) {
            int digit = earlier.value(cell);
            if (digit != 0
                    && digit != later.value(cell)
                    && (!later.hasRemovals() || later.candidates(cell) != Digits.of(digit))) {
                return false;
            }
        }
        return true;
    }

    /** Returns the puzzle with a later grid as its solution if that is complete, and as its position if not. */
    public static Puzzle continued(Puzzle puzzle, Position later) {
        Position position = withProgress(puzzle.position(), later);
        return isComplete(later) ? puzzle.withSolution(position) : puzzle.withPosition(position);
    }

    /** Returns the clues of one position with the digits and candidates of a later one. */
    public static Position withProgress(Position clues, Position later) {
        Position.Builder builder = clues.toBuilder();
        boolean marked = later.hasRemovals() || later.isSukaku();
        for (int cell = 0; cell < clues.geometry().cellCount(); cell++) {
            if (later.value(cell) != 0) {
                builder.place(cell, later.value(cell));
            } else if (marked) {
                builder.restrict(cell, later.candidates(cell));
            }
        }
        return builder.build();
    }

    public static boolean isComplete(Position position) {
        return filled(position) == position.geometry().cellCount();
    }

    private static int filled(Position position) {
        int filled = 0;
        for (int cell = 0; cell < position.geometry().cellCount(); cell++) {
            filled += position.value(cell) == 0 ? 0 : 1;
        }
        return filled;
    }
}
