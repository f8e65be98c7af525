package org.whydoku.plugins.formats.grids;

import java.io.IOException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Printer;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.formats.common.Sequels;

/** Writes grids with an empty line between them, and warns where one would read back as part of the one before. */
final class GridPrinter implements Printer {
    private final Output output;
    private final Function<Puzzle, String> drawing;
    private @Nullable Position previous;

    GridPrinter(Output output, Function<Puzzle, String> drawing) {
        this.output = output;
        this.drawing = drawing;
    }

    @Override
    public void print(Puzzle puzzle) throws IOException {
        String text = drawing.apply(puzzle);
        if (previous != null && Sequels.canBeContinued(previous) && Sequels.keeps(previous, puzzle.position())) {
            output.warn("a grid keeps the digits of the one before it; read them back with --read-option join=false");
        }
        output.print(previous == null ? text : "\n" + text);
        previous = puzzle.position();
    }
}
