package org.whydoku.plugins.pictures.image;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A square seen in perspective. Its corners go clockwise from the top left. */
public record Quad(Point a, Point b, Point c, Point d) {

    /** Puts four corners in order. */
    public static Quad of(List<Point> corners) {
        Point middle = corners.stream().reduce(Point::plus).orElseThrow().times(0.25);
        List<Point> ring = new ArrayList<>(corners);
        ring.sort(Comparator.comparingDouble(corner -> Math.atan2(corner.y() - middle.y(), corner.x() - middle.x())));
        Point first = Collections.min(ring, Comparator.comparingDouble(corner -> corner.x() + corner.y()));
        Collections.rotate(ring, -ring.indexOf(first));
        return new Quad(ring.get(0), ring.get(1), ring.get(2), ring.get(3));
    }

    /** Returns where a point of the unit square is seen. */
    public Point at(double across, double down) {
        Point skew = a.minus(b).plus(c).minus(d);
        double whole = b.minus(c).cross(d.minus(c));
        double g = skew.cross(d.minus(c)) / whole;
        double h = b.minus(c).cross(skew) / whole;
        Point right = b.times(1 + g).minus(a).times(across);
        Point below = d.times(1 + h).minus(a).times(down);
        return a.plus(right).plus(below).times(1 / (g * across + h * down + 1));
    }

    /** Returns one of the cells that it would have as a grid of this size. */
    public Quad part(int size, int row, int column) {
        double step = 1.0 / size;
        double left = column * step;
        double top = row * step;
        return new Quad(at(left, top), at(left + step, top), at(left + step, top + step), at(left, top + step));
    }

    public Point middle() {
        return a.plus(b).plus(c).plus(d).times(0.25);
    }

    public double area() {
        return c.minus(a).cross(d.minus(b)) / 2;
    }

    /** Returns the side of a square of the same area. */
    public double side() {
        return Math.sqrt(Math.abs(area()));
    }

    public boolean contains(Point point) {
        return turnsRight(a, b, point) && turnsRight(b, c, point) && turnsRight(c, d, point) && turnsRight(d, a, point);
    }

    public boolean isConvex() {
        return turnsRight(a, b, c) && turnsRight(b, c, d) && turnsRight(c, d, a) && turnsRight(d, a, b);
    }

    private static boolean turnsRight(Point from, Point to, Point point) {
        return to.minus(from).cross(point.minus(from)) > 0;
    }
}
