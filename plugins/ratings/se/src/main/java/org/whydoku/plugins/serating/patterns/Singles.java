package org.whydoku.plugins.serating.patterns;

import org.jspecify.annotations.Nullable;
import org.whydoku.plugins.serating.grid.Grid;
import org.whydoku.plugins.serating.grid.Move;
import org.whydoku.plugins.serating.grid.Shape;

/** The stages that find a truth with one candidate left. */
public final class Singles {
    private static final int IN_A_LINE = 15;

    private Singles() {}

    public static @Nullable Move lastCell(Grid grid, int value) {
        for (int house : grid.shape.scanOrder) {
            Move move = grid.emptyCells[house] == 1 ? inHouse(grid, house, value) : null;
            if (move != null) {
                return move;
            }
        }
        return null;
    }

    public static @Nullable Move hidden(Grid grid, int valueInABox) {
        for (int house : grid.shape.scanOrder) {
            Move move = inHouse(grid, house, grid.shape.geometry.house(house).isBlock() ? valueInABox : IN_A_LINE);
            if (move != null) {
                return move;
            }
        }
        return null;
    }

    public static @Nullable Move naked(Grid grid, int value) {
        for (int cell = 0; cell < grid.shape.cellCount; cell++) {
            if (grid.count(cell) == 1) {
                int found = cell;
                int candidate = grid.shape.firstMember(cell, grid.masks[cell]);
                return Move.placing("Naked Single", value, candidate, step -> step.cellTruth("single", found));
            }
        }
        return null;
    }

    private static @Nullable Move inHouse(Grid grid, int house, int value) {
        Shape shape = grid.shape;
        for (int digit = 0; digit < shape.size; digit++) {
            int truth = shape.houseTruth(house, digit);
            if (grid.count(truth) == 1) {
                int found = digit + 1;
                int candidate = shape.firstMember(truth, grid.masks[truth]);
                return Move.placing("Hidden Single", value, candidate, step -> step.houseTruth("single", house, found));
            }
        }
        return null;
    }
}
