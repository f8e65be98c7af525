package org.whydoku.engine.scene;

import static org.whydoku.api.scene.Scene.CELL;

import org.whydoku.api.scene.Form.Point;

/**
 * The small grid of candidates inside each cell.
 *
 * @param left the distance of the first slot from the cell's left side
 * @param width of one slot
 * @param radius of the disc that a slot has room for
 */
public record Slots(int columns, int rows, double left, double top, double width, double height, double radius) {
    private static final double LARGEST_RADIUS = 17;

    /** Returns slots for this many digits, which keep these distances from a cell's edges. */
    static Slots of(int digits, double sides, double top, double bottom) {
        int columns = (int) Math.ceil(Math.sqrt(digits));
        int rows = (digits + columns - 1) / columns;
        double width = (CELL - 2 * sides) / columns;
        double height = (CELL - top - bottom) / rows;
        return new Slots(
                columns, rows, sides, top, width, height, Math.min(Math.min(width, height) / 2, LARGEST_RADIUS));
    }

    /** Returns the middle of a digit's slot, in the cell that has this middle. */
    Point centre(Point cell, int digit) {
        int row = (digit - 1) / columns;
        int column = (digit - 1) % columns;
        return cell.moved(left + (column + 0.5) * width - CELL / 2.0, top + (row + 0.5) * height - CELL / 2.0);
    }

    /** Returns the digit whose slot lies under a point of the board, or 0. */
    int digitAt(Point point) {
        int column = (int) Math.floor((point.x() % CELL - left) / width);
        int row = (int) Math.floor((point.y() % CELL - top) / height);
        return Math.min(row, column) >= 0 && column < columns && row < rows ? row * columns + column + 1 : 0;
    }
}
