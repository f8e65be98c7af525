package org.whydoku.plugins.formats.lists;

import java.util.Set;
import org.pf4j.Extension;
import org.whydoku.api.format.Features;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Printer;
import org.whydoku.api.grid.Geometry;
import org.whydoku.plugins.formats.common.CellWriter;
import org.whydoku.plugins.formats.common.Layouts;
import org.whydoku.plugins.formats.common.Priorities;

/** A puzzle's cells, and then the region of each. */
@Extension
public final class JigsawFormat extends ListFormat {
    static final String ID = "jigsaw";

    public JigsawFormat() {
        super(ID, "txt", Priorities.ONLY_IF_CHOSEN, "A line of cells and its jigsaw layout, on one line or two");
    }

    @Override
    public Set<String> keeps() {
        return Set.of(Features.REGIONS, Features.BOXES);
    }

    @Override
    public Printer printer(Output output) {
        CellWriter cells = new CellWriter(output, '.');
        return puzzle -> {
            Geometry geometry = puzzle.position().geometry();
            String labels = Layouts.labels(geometry, output);
            if (!Layouts.isLayout(labels, geometry.size())) {
                output.warn("the regions are too scattered to be detected; read them back with --from jigsaw");
            }
            output.print(cells.values(puzzle.position()) + labels + "\n");
        };
    }
}
