package org.whydoku.plugins.serating.patterns;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.whydoku.plugins.serating.grid.Grid;
import org.whydoku.plugins.serating.grid.Meter;
import org.whydoku.plugins.serating.grid.Move;
import org.whydoku.plugins.serating.grid.Shape;

/** Walks the loops of two digits in which each house that is touched has one odd and one even cell. */
public final class UniqueLoops {
    private static final int BOTH_SIDES = 3;
    private static final int MOST_CELLS_WITH_ANY_EXTRAS = 2;

    private final Grid grid;
    private final Shape shape;
    private final Meter meter;
    private final LoopMoves moves;
    private final int[] loop;
    private final int[] sides;
    private int pair;
    private int halfFullHouses;

    public UniqueLoops(Grid grid, Meter meter) {
        this.grid = grid;
        this.meter = meter;
        shape = grid.shape;
        moves = new LoopMoves(grid, meter);
        loop = new int[2 * shape.size];
        sides = new int[shape.scanOrder.length];
    }

    public @Nullable Move find() {
        moves.forget();
        Arrays.fill(sides, 0);
        halfFullHouses = 0;
        // A peer outside a cell's houses could forbid the swap.
        for (int cell = 0; cell < shape.cellCount && !shape.hasLeaps(); cell++) {
            if (grid.count(cell) == 2) {
                pair = grid.masks[cell];
                visit(cell, 0, 0, 0);
            }
        }
        return moves.best();
    }

    private void visit(int cell, int length, int cellsWithExtras, int extras) {
        meter.spend(4);
        int side = 1 << (length & 1);
        int withExtras = grid.masks[cell] == pair ? cellsWithExtras : cellsWithExtras + 1;
        int allExtras = extras | (grid.masks[cell] & ~pair);
        if ((withExtras > MOST_CELLS_WITH_ANY_EXTRAS && Integer.bitCount(allExtras) > 1) || !fits(cell, side)) {
            return;
        }
        loop[length] = cell;
        toggle(cell, side);
        if (halfFullHouses == 0) {
            moves.consider(Arrays.copyOf(loop, length + 1), pair);
        }
        int first = shape.candidate(cell, 0);
        for (int at = shape.firstSlot[first] + 1; at < shape.firstSlot[first + 1]; at++) {
            int house = shape.house(Shape.truthOf(shape.slots[at]));
            int places = sides[house] == BOTH_SIDES ? 0 : placesOfBoth(house) & ~(1 << shape.slots[at]);
            for (; places != 0; places &= places - 1) {
                int next = shape.firstCell(house, places);
                // A loop through an earlier cell with just the pair was found from there.
                if (next > loop[0] || grid.masks[next] != pair) {
                    visit(next, length + 1, withExtras, allExtras);
                }
            }
        }
        toggle(cell, side);
    }

    private int placesOfBoth(int house) {
        return grid.places(house, Integer.numberOfTrailingZeros(pair))
                & grid.places(house, Integer.numberOfTrailingZeros(pair & (pair - 1)));
    }

    private boolean fits(int cell, int side) {
        for (int index = 0; index < shape.geometry.houseCountOf(cell); index++) {
            if ((sides[shape.geometry.houseOf(cell, index)] & side) != 0) {
                return false;
            }
        }
        return true;
    }

    private void toggle(int cell, int side) {
        for (int index = 0; index < shape.geometry.houseCountOf(cell); index++) {
            int house = shape.geometry.houseOf(cell, index);
            sides[house] ^= side;
            halfFullHouses += Integer.bitCount(sides[house]) == 1 ? 1 : -1;
        }
    }
}
