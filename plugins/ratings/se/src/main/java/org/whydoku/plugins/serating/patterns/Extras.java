package org.whydoku.plugins.serating.patterns;

import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.plugins.serating.grid.Grid;
import org.whydoku.plugins.serating.grid.IntList;
import org.whydoku.plugins.serating.grid.Shape;

/** What unique loops and BUGs both do with the cells that have candidates beyond the deadly pattern. */
final class Extras {
    private Extras() {}

    /** Returns the houses that hold all the cells, a box before a line. */
    static int[] housesOfAll(Shape shape, int[] cells) {
        IntList houses = new IntList();
        for (int house : shape.scanOrder) {
            boolean holdsAll = true;
            for (int cell : cells) {
                holdsAll &= shape.geometry.indexIn(house, cell) >= 0;
            }
            if (holdsAll) {
                houses.add(house);
            }
        }
        return houses.toArray();
    }

    static int places(Shape shape, int house, int[] cells) {
        int places = 0;
        for (int cell : cells) {
            places |= 1 << shape.geometry.indexIn(house, cell);
        }
        return places;
    }

    /** Returns the candidates for these digits at these places of a house. */
    static int[] candidatesAt(Grid grid, int house, int places, int digits) {
        IntList found = new IntList();
        for (int cell : Cover.cellsAt(grid.shape, house, places & ((1 << grid.shape.size) - 1))) {
            for (int candidate : grid.candidatesOf(cell, digits)) {
                found.add(candidate);
            }
        }
        return found.toArray();
    }

    static void mark(StepBuilder step, int cell, int extras) {
        if (extras != 0) {
            step.markCell("extras", cell).markCandidates("extras", cell, extras);
        }
    }
}
