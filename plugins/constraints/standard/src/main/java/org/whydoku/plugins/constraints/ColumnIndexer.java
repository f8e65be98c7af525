package org.whydoku.plugins.constraints;

import org.pf4j.Extension;
import org.whydoku.api.constraint.Text;
import org.whydoku.api.grid.Geometry;

/** Points along its row. */
@Extension
public final class ColumnIndexer extends Indexer {
    public ColumnIndexer() {
        super(
                "column-indexer",
                Text.of("column indexer", "Spaltenzeiger"),
                Text.of(
                        "The digit in a red cell is the column in which its row has the number of the red cell's column.",
                        "Die Ziffer in einer roten Zelle nennt die Spalte, in der ihre Zeile die Nummer der Spalte der roten Zelle enthält."),
                "red");
    }

    @Override
    int house(Geometry grid, int cell) {
        return grid.row(cell);
    }
}
