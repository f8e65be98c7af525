package org.whydoku.app.command.search;

import java.io.IOException;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Geometry;
import org.whydoku.app.cli.GeometryOptions;
import org.whydoku.app.cli.Terminal;
import org.whydoku.engine.generate.Order;
import org.whydoku.engine.io.ReadOptions;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of {@code generate} that describe the grid and its clue cells, as a mixin. */
final class GridOptions {
    private static final int USUAL_SIZE = 9;

    @Option(names = "--size", paramLabel = "N", description = "Digits in the grid, 4 to 25 (default: 9).")
    private @Nullable Integer size;

    @Mixin
    private final GeometryOptions geometry = new GeometryOptions();

    @Option(
            names = "--regions",
            paramLabel = "LAYOUT",
            description = "A jigsaw layout with one label a cell, a file that holds it, or random.")
    private @Nullable String regions;

    @Option(
            names = "--pattern",
            paramLabel = "CELLS",
            description =
                    "The clue cells, with x or a digit for a clue and . or 0 for none; or a file that holds them.")
    private @Nullable String pattern;

    /** Starts an order for this grid. A wrong option is an {@link IllegalArgumentException}. */
    Order.Builder startOrder(Terminal terminal) throws IOException {
        boolean random = Order.RANDOM.equals(regions);
        if (random && geometry.boxes() != null) {
            throw new IllegalArgumentException("random regions take the place of the boxes, so --boxes cannot be set");
        }
        CellText layout = regions == null || random ? null : CellText.read("--regions", regions, terminal);
        CellText clueCells = pattern == null ? null : CellText.read("--pattern", pattern, terminal);
        CellText sized = layout == null ? clueCells : layout;
        int digits = size != null ? size : sized != null ? sized.size() : USUAL_SIZE;
        Geometry.Builder plain = Geometry.builder(digits);
        if (layout != null) {
            plain.regions(layout.labels(digits));
        }
        BitSet cells = clueCells == null ? null : clueCells.clues(digits);
        return Order.builder(new ReadOptions(null, geometry.boxes(), geometry.rules()).applyTo(plain.build()))
                .randomRegions(random)
                .pattern(cells);
    }

    boolean hasRegions() {
        return regions != null;
    }
}
