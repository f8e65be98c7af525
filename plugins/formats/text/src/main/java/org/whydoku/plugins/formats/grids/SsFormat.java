package org.whydoku.plugins.formats.grids;

import java.util.Set;
import org.pf4j.Extension;
import org.whydoku.api.format.Features;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Printer;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.formats.common.Priorities;

/** Simple Sudoku's file. */
@Extension
public final class SsFormat extends GridsFormat {
    public SsFormat() {
        super("ss", "ss", Priorities.ONLY_IF_CHOSEN, "Simple Sudoku's grid of givens, and the moves made on it");
    }

    @Override
    public Set<String> keeps() {
        return Set.of(Features.PLACED, Features.CANDIDATES);
    }

    @Override
    public Printer printer(Output output) {
        return new GridPrinter(output, puzzle -> {
            Position position = nineByNine(puzzle);
            String moves = Moves.text(position);
            return Frame.SIMPLE_SUDOKU
                            .draw(Frame.cells(position.givensText()), Geometry.classic())
                            .indent(1)
                    + (moves.isEmpty() ? "" : "\n" + moves);
        });
    }
}
