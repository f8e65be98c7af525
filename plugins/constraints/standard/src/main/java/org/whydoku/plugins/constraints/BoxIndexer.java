package org.whydoku.plugins.constraints;

import org.pf4j.Extension;
import org.whydoku.api.constraint.Text;
import org.whydoku.api.grid.Geometry;

/** Points through its box or region, in reading order. */
@Extension
public final class BoxIndexer extends Indexer {
    public BoxIndexer() {
        super(
                "box-indexer",
                Text.of("box indexer", "Blockzeiger"),
                Text.of(
                        "The digit in a green cell is the place at which its box has the number of the green cell's place.",
                        "Die Ziffer in einer grünen Zelle nennt den Platz, an dem ihr Block die Nummer des Platzes der grünen Zelle enthält."),
                "green");
    }

    @Override
    int house(Geometry grid, int cell) {
        if (grid.block(cell) < 0) {
            throw new IllegalArgumentException("needs a grid with boxes or regions");
        }
        return grid.block(cell);
    }
}
