package org.whydoku.plugins.formats.grids;

import java.util.List;
import java.util.Set;
import org.pf4j.Extension;
import org.whydoku.api.format.Features;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Printer;
import org.whydoku.api.grid.Geometry;
import org.whydoku.plugins.formats.common.CellWriter;
import org.whydoku.plugins.formats.common.Priorities;
import org.whydoku.plugins.formats.common.Texts;

/** A symbol for each cell, framed or bare. */
@Extension
public final class GridFormat extends GridsFormat {
    public GridFormat() {
        super("grid", "txt", Priorities.GRID, "A row on each line: framed, bare, or from a spreadsheet; sizes 4 to 25");
    }

    @Override
    public Set<String> keeps() {
        return Set.of(Features.BOXES, Features.REGIONS);
    }

    @Override
    public Printer printer(Output output) {
        String style = choice(output, "style", "framed", "compact", "qqwing", "tabs", "commas");
        CellWriter writer = new CellWriter(output, style.equals("tabs") || style.equals("commas") ? '0' : '.');
        return new GridPrinter(output, puzzle -> {
            Geometry geometry = puzzle.position().geometry();
            int size = geometry.size();
            List<String> cells = Frame.cells(writer.values(puzzle.position()));
            String layout = Frame.layout(geometry, output);
            if (!style.equals("framed") && geometry.boxHeight() > geometry.boxWidth()) {
                output.warn("only the framed style shows the boxes; read it back with --boxes " + geometry.boxHeight()
                        + "x" + geometry.boxWidth());
            }
            return switch (style) {
                        case "compact" -> Frame.rows(cells, size, "", "", "");
                        case "tabs" -> Frame.rows(cells, size, "", "\t", "");
                        case "commas" -> Frame.rows(cells, size, "", ",", "");
                        case "qqwing" -> withoutBorder(Frame.PLAIN.draw(cells, geometry));
                        default -> Frame.PLAIN.draw(cells, geometry);
                    }
                    + layout;
        });
    }

    private static String withoutBorder(String framed) {
        List<String> lines = Texts.words(framed, "\n");
        StringBuilder text = new StringBuilder();
        for (String line : lines.subList(1, lines.size() - 1)) {
            text.append(line.substring(1, line.length() - 1).replace('+', '|').stripTrailing())
                    .append('\n');
        }
        return text.toString();
    }
}
