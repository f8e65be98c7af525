package org.whydoku.plugins.formats.grids;

import java.io.IOException;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.InvalidPuzzleException;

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
        try {
            GridCells cells = GridCells.ofRows(array.rows());
            input.found(
                    line, Puzzle.of(cells.position(input.geometry(array.rows().size()), input)));
        } catch (InvalidPuzzleException e) {
            input.refuse(
                    line,
                    array.isClosed()
                            ? String.valueOf(e.getMessage())
                            : "the array is not closed, and " + e.getMessage());
        }
        input.skip(array.ahead());
        column = array.column();
        return array.isClosed();
    }
}
