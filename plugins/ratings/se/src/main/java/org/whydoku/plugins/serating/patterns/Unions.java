package org.whydoku.plugins.serating.patterns;

import org.whydoku.plugins.serating.grid.Grid;
import org.whydoku.plugins.serating.grid.Meter;
import org.whydoku.plugins.serating.grid.Shape;
import org.whydoku.toolkit.UnionSearch;

/** Picks masks from the grid, and goes through the sets of n of them that have n bits, by rising bit mask. */
final class Unions {
    private final Grid grid;
    private final Shape shape;
    private final Meter meter;
    private final UnionSearch search = new UnionSearch();
    private final int[] masks = search.masks();

    Unions(Grid grid, Meter meter) {
        this.grid = grid;
        this.meter = meter;
        shape = grid.shape;
    }

    /** Takes the cells of a house that have two or more candidates. */
    void ofCells(int house) {
        for (int place = 0; place < shape.size; place++) {
            masks[place] = unlessSingle(grid.masks[shape.geometry.cellAt(house, place)]);
        }
    }

    /** Takes the cells of a house, with those at some places counting as one cell that has these digits. */
    void ofCellsWith(int house, int places, int digits) {
        ofCells(house);
        for (int rest = places; rest != 0; rest &= rest - 1) {
            masks[Integer.numberOfTrailingZeros(rest)] = rest == places ? digits : 0;
        }
    }

    /** Takes those of some evenly spaced truths that have two or more candidates. */
    void ofTruths(int first, int stride) {
        for (int index = 0; index < shape.size; index++) {
            masks[index] = unlessSingle(grid.masks[first + index * stride]);
        }
    }

    /** Takes the digits of a house, leaving out some digits and some places. */
    void ofDigitsWithout(int house, int digits, int places) {
        for (int digit = 0; digit < shape.size; digit++) {
            masks[digit] = (digits & 1 << digit) == 0 ? grid.places(house, digit) & ~places : 0;
        }
    }

    void start(int subsetSize) {
        search.start(shape.size, subsetSize, 1);
    }

    boolean next() {
        boolean found = search.next();
        if (!found) {
            meter.spend(search.work());
        }
        return found;
    }

    /** Returns which of the masks form the current set. */
    int members() {
        return search.chosen();
    }

    int union() {
        return search.union();
    }

    private static int unlessSingle(int mask) {
        return (mask & (mask - 1)) == 0 ? 0 : mask;
    }
}
