package org.whydoku.plugins.formats.grids;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.formats.common.Sequels;
import org.whydoku.plugins.formats.common.Texts;

/** Reads arrays for as long as one starts on the line where the last one ended. */
final class ArrayParser implements Parser {
    private final Input input;
    private int column;

    ArrayParser(Input input) {
        this.input = input;
    }

    @Override
    public boolean advance() throws IOException {
        ArrayScanner array = ArrayScanner.find(input, column);
        if (array == null) {
            input.skip(1);
            return false;
        }
        long line = input.lineNumber(0);
        input.skip(array.ahead());
        column = array.column();
        try {
            input.found(line, withSolution(Puzzle.of(position(array))));
        } catch (InvalidPuzzleException e) {
            input.refuse(line, (array.isClosed() ? "" : "the array is not closed, and ") + e.getMessage());
        }
        return array.isClosed() && column > 0;
    }

    private Position position(ArrayScanner array) {
        return GridCells.ofRows(array.rows())
                .position(input.geometry(array.rows().size()), input);
    }

    /** Takes the next array, on this line or the next, if it completes the puzzle. */
    private Puzzle withSolution(Puzzle puzzle) throws IOException {
        if (!Sequels.areJoined(input) || !Sequels.canBeContinued(puzzle.position())) {
            return puzzle;
        }
        ArrayScanner next = ArrayScanner.find(input, column);
        if (next == null && input.ready(1) && Texts.line(input, 1).startsWith("[")) {
            input.skip(1);
            column = 0;
            next = ArrayScanner.find(input, 0);
        }
        Position later = next == null ? null : tryPosition(next);
        if (next == null || later == null || !Sequels.isComplete(later) || !Sequels.keeps(puzzle.position(), later)) {
            return puzzle;
        }
        Sequels.tell(input);
        input.skip(next.ahead());
        column = next.column();
        return Sequels.continued(puzzle, later);
    }

    private @Nullable Position tryPosition(ArrayScanner array) {
        try {
            return position(array);
        } catch (InvalidPuzzleException refusedInItsTurn) {
            return null;
        }
    }
}
