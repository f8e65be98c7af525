package org.whydoku.plugins.constraints;

import org.pf4j.Extension;
import org.whydoku.api.constraint.Text;
import org.whydoku.api.grid.Geometry;

/** Points along its column. */
@Extension
public final class RowIndexer extends Indexer {
    public RowIndexer() {
        super(
                "row-indexer",
                Text.of("row indexer", "Zeilenzeiger"),
                Text.of(
                        "The digit in a blue cell is the row in which its column has the number of the blue cell's row.",
                        "Die Ziffer in einer blauen Zelle nennt die Zeile, in der ihre Spalte die Nummer der Zeile der blauen Zelle enthält."),
                "blue");
    }

    @Override
    int house(Geometry grid, int cell) {
        return grid.size() + grid.column(cell);
    }
}
