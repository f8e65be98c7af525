package org.whydoku.plugins.formats.grids;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.pf4j.Extension;
import org.whydoku.api.format.Features;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Printer;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.formats.common.Priorities;

/** A Markdown table. */
@Extension
public final class TableFormat extends GridsFormat {
    public TableFormat() {
        super("markdown", "md", Priorities.ONLY_IF_CHOSEN, "A Markdown table, with placed digits in italics");
    }

    @Override
    public String mediaType() {
        return "text/markdown";
    }

    @Override
    public Set<String> keeps() {
        return Set.of(Features.PLACED);
    }

    @Override
    public Printer printer(Output output) {
        return new GridPrinter(output, puzzle -> {
            Position position = puzzle.position();
            int size = position.geometry().size();
            StringBuilder head = new StringBuilder("|");
            for (int column = 1; column <= size; column++) {
                head.append(" c").append(column).append(" |");
            }
            List<String> cells = new ArrayList<>();
            for (int cell = 0; cell < size * size; cell++) {
                String digit = position.value(cell) == 0 ? "" : Integer.toString(position.value(cell));
                String text = position.value(cell) == position.given(cell) ? digit : "*" + digit + "*";
                cells.add(text + " ".repeat(Math.max(0, 2 - text.length())));
            }
            return head + "\n|" + ":--:|".repeat(size) + "\n" + Frame.rows(cells, size, "| ", " | ", " |");
        });
    }
}
