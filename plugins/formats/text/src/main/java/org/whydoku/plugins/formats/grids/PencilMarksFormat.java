package org.whydoku.plugins.formats.grids;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.pf4j.Extension;
import org.whydoku.api.format.Features;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Printer;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.formats.common.Marks;
import org.whydoku.plugins.formats.common.Priorities;

/** The candidates of each cell, as forums show a position. */
@Extension
public final class PencilMarksFormat extends GridsFormat {
    public PencilMarksFormat() {
        super("pencilmarks", "txt", Priorities.ONLY_IF_CHOSEN, "A grid of candidates, with or without a post's marks");
    }

    @Override
    public Set<String> keeps() {
        return Set.of(Features.PLACED, Features.CANDIDATES, Features.BOXES, Features.REGIONS);
    }

    @Override
    public Printer printer(Output output) {
        return new GridPrinter(output, puzzle -> {
            Position position = puzzle.position();
            String layout = Frame.layout(position.geometry(), output);
            return Frame.HODOKU.draw(cells(position, "*", "*", output), position.geometry()) + layout;
        });
    }

    /** Returns the candidates of each cell, with these marks around each placed digit. */
    static List<String> cells(Position position, String before, String after, Output output) {
        Marks.warnOfDoubt(position, output);
        List<String> cells = new ArrayList<>();
        for (int cell = 0; cell < position.geometry().cellCount(); cell++) {
            String digits = position.candidates(cell) == 0 ? "." : Digits.text(position.candidates(cell));
            cells.add(position.value(cell) == position.given(cell) ? digits : before + digits + after);
        }
        return cells;
    }
}
