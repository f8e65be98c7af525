package org.whydoku.plugins.pictures.grid;

import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.whydoku.plugins.pictures.image.Point;

/** The crossings of lines that are known so far, by row and column, and what they say of the others. */
final class Lattice {
    private final Map<Node, Point> known = new LinkedHashMap<>();

    record Node(int row, int column) {}

    /** Where a crossing is expected, and the ways from there to the next on the right and below. */
    record Frame(Point place, Point right, Point down) {}

    void put(Node node, Point place) {
        known.put(node, place);
    }

    void remove(Node node) {
        known.remove(node);
    }

    @Nullable
    Point get(Node node) {
        return known.get(node);
    }

    Set<Node> nodes() {
        return known.keySet();
    }

    IntSummaryStatistics rows() {
        return nodes().stream().mapToInt(Node::row).summaryStatistics();
    }

    IntSummaryStatistics columns() {
        return nodes().stream().mapToInt(Node::column).summaryStatistics();
    }

    Point placeOrExpected(Node node) {
        Point place = known.get(node);
        return place != null ? place : expected(node).place();
    }

    /** Fits a flat lattice to the other known crossings by least squares, in which the nearest count by far the most. */
    Frame expected(Node node) {
        double[] sums = new double[6];
        double[] xs = new double[3];
        double[] ys = new double[3];
        for (Map.Entry<Node, Point> other : known.entrySet()) {
            double u = other.getKey().column() - node.column();
            double v = other.getKey().row() - node.row();
            double spread = u * u + v * v + 1;
            double weight = spread == 1 ? 0 : 1 / (spread * spread * spread);
            sums[0] += weight;
            sums[1] += weight * u;
            sums[2] += weight * v;
            sums[3] += weight * u * u;
            sums[4] += weight * u * v;
            sums[5] += weight * v * v;
            addMoments(xs, weight * other.getValue().x(), u, v);
            addMoments(ys, weight * other.getValue().y(), u, v);
        }
        double[] x = solved(sums, xs);
        double[] y = solved(sums, ys);
        return new Frame(new Point(x[0], y[0]), new Point(x[1], y[1]), new Point(x[2], y[2]));
    }

    private static void addMoments(double[] moments, double value, double u, double v) {
        moments[0] += value;
        moments[1] += value * u;
        moments[2] += value * v;
    }

    /** Returns the value at the origin and the two slopes. */
    private static double[] solved(double[] sums, double[] moments) {
        double meanU = sums[1] / sums[0];
        double meanV = sums[2] / sums[0];
        double uu = sums[3] - meanU * sums[1];
        double uv = sums[4] - meanU * sums[2];
        double vv = sums[5] - meanV * sums[2];
        double withU = moments[1] - meanU * moments[0];
        double withV = moments[2] - meanV * moments[0];
        double slopeU = (withU * vv - withV * uv) / (uu * vv - uv * uv);
        double slopeV = (withV * uu - withU * uv) / (uu * vv - uv * uv);
        return new double[] {moments[0] / sums[0] - slopeU * meanU - slopeV * meanV, slopeU, slopeV};
    }
}
