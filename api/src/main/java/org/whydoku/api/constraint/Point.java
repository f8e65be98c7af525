package org.whydoku.api.constraint;

import org.whydoku.api.grid.Geometry;

/** A place in a drawing, in cells from the top left corner of the grid: r1c1 has its centre at 0.5, 0.5. */
public record Point(double x, double y) {

    /** Returns the centre of a cell; for two neighbours the middle of their edge, and for four their corner. */
    public static Point of(Geometry grid, int... cells) {
        double x = 0;
        double y = 0;
        for (int cell : cells) {
            x += grid.column(cell) + 0.5;
            y += grid.row(cell) + 0.5;
        }
        return new Point(x / cells.length, y / cells.length);
    }

    /** Returns the centre of each cell. */
    public static Point[] along(Geometry grid, int... cells) {
        Point[] points = new Point[cells.length];
        for (int index = 0; index < cells.length; index++) {
            points[index] = of(grid, cells[index]);
        }
        return points;
    }

    /** Returns where the clue of a row, column or diagonal of at least two cells stands: one step before its first. */
    public static Point before(Geometry grid, int[] cells) {
        Point first = of(grid, cells[0]);
        Point second = of(grid, cells[1]);
        return first.plus(first.x - second.x, first.y - second.y);
    }

    /** Returns a point that is further right and down. */
    public Point plus(double right, double down) {
        return new Point(x + right, y + down);
    }

    /** Returns the point at a distance from this one, on the way to another. */
    public Point towards(Point other, double distance) {
        double share = distance / Math.max(Math.hypot(other.x - x, other.y - y), 1e-9);
        return plus((other.x - x) * share, (other.y - y) * share);
    }
}
