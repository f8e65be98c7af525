package org.whydoku.plugins.formats.lists;

import org.pf4j.Extension;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Printer;
import org.whydoku.plugins.formats.common.CellWriter;
import org.whydoku.plugins.formats.common.Priorities;

/** One character for each cell. */
@Extension
public final class LineFormat extends ListFormat {

    public LineFormat() {
        super("line", "txt", Priorities.LINE, "One puzzle a line, with any blank marker; sizes 4 to 25");
    }

    @Override
    public Printer printer(Output output) {
        CellWriter cells = new CellWriter(output, '.');
        return puzzle -> output.print(cells.values(puzzle.position()) + "\n");
    }
}
