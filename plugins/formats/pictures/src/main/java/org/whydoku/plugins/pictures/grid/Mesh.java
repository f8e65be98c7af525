package org.whydoku.plugins.pictures.grid;

import java.util.function.BiFunction;
import org.whydoku.plugins.pictures.image.Point;
import org.whydoku.plugins.pictures.image.Quad;

/** Where each crossing of a grid's lines lies in the picture. Following them one by one takes in bent paper. */
public final class Mesh {
    private final int size;
    private final Point[][] nodes;

    /** Asks for the crossing of each row's line with each column's, from 0 to the size. */
    Mesh(int size, BiFunction<Integer, Integer, Point> node) {
        this.size = size;
        nodes = new Point[size + 1][size + 1];
        for (int row = 0; row <= size; row++) {
            for (int column = 0; column <= size; column++) {
                nodes[row][column] = node.apply(row, column);
            }
        }
    }

    public int size() {
        return size;
    }

    Point node(int row, int column) {
        return nodes[row][column];
    }

    /** Returns where a point lies that is given in cells from the top left. It may be a little outside the grid. */
    public Point at(double across, double down) {
        int column = Math.max(0, Math.min(size - 1, (int) across));
        int row = Math.max(0, Math.min(size - 1, (int) down));
        Point upper = nodes[row][column].towards(nodes[row][column + 1], across - column);
        Point lower = nodes[row + 1][column].towards(nodes[row + 1][column + 1], across - column);
        return upper.towards(lower, down - row);
    }

    public Quad outline() {
        return new Quad(nodes[0][0], nodes[0][size], nodes[size][size], nodes[size][0]);
    }

    /** Returns the usual side of a cell. */
    public double pitch() {
        return outline().side() / size;
    }

    public boolean overlaps(Mesh other) {
        return reachesInto(other) || other.reachesInto(this);
    }

    private boolean reachesInto(Mesh other) {
        Quad outline = other.outline();
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                if (outline.contains(at(column + 0.5, row + 0.5))) {
                    return true;
                }
            }
        }
        return false;
    }

    boolean isSameAs(Mesh other) {
        return size == other.size && outline().middle().distance(other.outline().middle()) < 0.1 * pitch();
    }

    /** Returns the same grid with what was its top right as its top left. */
    public Mesh turned() {
        return new Mesh(size, (row, column) -> nodes[column][size - row]);
    }

    /** Returns whether its lines run along the rows and columns of pixels, as in a screenshot. */
    public boolean isLevel() {
        Quad outline = outline();
        return isLevel(outline.a(), outline.b())
                && isLevel(outline.b(), outline.c())
                && isLevel(outline.c(), outline.d())
                && isLevel(outline.d(), outline.a());
    }

    private static boolean isLevel(Point from, Point to) {
        return Math.min(Math.abs(from.x() - to.x()), Math.abs(from.y() - to.y())) < 0.01;
    }
}
