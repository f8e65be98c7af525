package org.whydoku.plugins.visual.image;

import java.io.IOException;
import java.io.OutputStream;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Printer;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.InvalidPuzzleException;

/** Draws the first puzzle of a list, and refuses the others. */
public final class OneImage implements Printer {
    /** Writes an image in one kind of file. */
    public interface Encoding {
        void write(Images image, OutputStream out) throws IOException;
    }

    private final Output output;
    private final Encoding encoding;
    private boolean written;

    public OneImage(Output output, Encoding encoding) {
        this.output = output;
        this.encoding = encoding;
    }

    @Override
    public void print(Puzzle puzzle) throws IOException {
        if (written) {
            throw new InvalidPuzzleException(
                    "an image shows one puzzle; write one file for each, as with -o 'puzzle-{n}.png', or use the format pdf");
        }
        encoding.write(new Images(Plate.of(puzzle, output), output.options()), output.stream());
        written = true;
    }
}
