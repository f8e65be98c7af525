package org.whydoku.toolkit;

import org.whydoku.api.grid.Geometry;

/** Tells whether some cells of one house also lie in another. */
public final class Overlap {
    private Overlap() {}

    /** Returns the same cells as places of the other house, or 0 if one of them is outside it. */
    public static int of(Geometry grid, int house, int places, int other) {
        int mapped = 0;
        for (int place : Bits.indexes(places)) {
            int index = grid.indexIn(other, grid.cellAt(house, place));
            if (index < 0) {
                return 0;
            }
            mapped |= 1 << index;
        }
        return mapped;
    }
}
