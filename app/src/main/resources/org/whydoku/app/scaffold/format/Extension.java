package {{package}};

import java.io.IOException;
import org.pf4j.Extension;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Printer;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.format.PuzzleFormat;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;

/** An example to replace: a tag and the rows on one line, as in "{{id}}: ..3./13../..4./...2". */
@Extension
public final class {{class}} implements PuzzleFormat {
    private static final String TAG = "{{id}}: ";

    @Override
    public String id() {
        return "{{id}}";
    }

    @Override
    public String description() {
        return "A tag, and the rows parted by slashes.";
    }

    @Override
    public boolean reads() {
        return true;
    }

    @Override
    public boolean recognizes(Input input) throws IOException {
        String line = input.peek(0);
        return line != null && line.strip().startsWith(TAG);
    }

    @Override
    public Parser parser(Input input) {
        return () -> {
            String[] rows = input.peek(0).strip().substring(TAG.length()).strip().split("/", -1);
            if (rows.length < Geometry.MIN_SIZE || rows.length > Geometry.MAX_SIZE) {
                throw new InvalidPuzzleException("a grid has 4 to 25 rows, and here are " + rows.length);
            }
            for (int row = 0; row < rows.length; row++) {
                if (rows[row].length() != rows.length) {
                    throw new InvalidPuzzleException("row " + (row + 1) + " needs " + rows.length + " cells");
                }
            }
            Position position = Position.parse(input.geometry(rows.length), String.join("", rows));
            input.found(input.lineNumber(0), Puzzle.of(position));
            input.skip(1);
            return false;
        };
    }

    @Override
    public boolean writes() {
        return true;
    }

    /** Only the givens are written. The host warns of all that {@link #keeps} does not name. */
    @Override
    public Printer printer(Output output) {
        return puzzle -> {
            int size = puzzle.position().geometry().size();
            String cells = puzzle.position().givensText();
            output.print(TAG + cells.replaceAll("(.{" + size + "})(?=.)", "$1/") + "\n");
        };
    }
}
