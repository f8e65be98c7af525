package org.whydoku.plugins.pictures.grid;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.whydoku.plugins.pictures.grid.Lattice.Frame;
import org.whydoku.plugins.pictures.grid.Lattice.Node;
import org.whydoku.plugins.pictures.grid.Windows.Window;
import org.whydoku.plugins.pictures.image.Point;
import org.whydoku.plugins.pictures.image.Statistics;

/** Makes a mesh of a lattice's window, without the crossings that went astray. */
final class Smoothing {
    private static final double MOST_STRAY = 0.1;
    private static final double LEAST_SHARE_LEVEL = 0.55;
    private static final double UNEVEN = 0.04;

    private Smoothing() {}

    static Mesh mesh(Lattice whole, Window window) {
        int size = window.size();
        Lattice inside = new Lattice();
        for (Node node : whole.nodes()) {
            Node shifted = new Node(node.row() - window.row(), node.column() - window.column());
            if (Math.min(shifted.row(), shifted.column()) >= 0 && Math.max(shifted.row(), shifted.column()) <= size) {
                inside.put(shifted, whole.placeOrExpected(node));
            }
        }
        if (inside.nodes().size() <= 2 * (size + 1)) {
            return new Mesh(
                    size,
                    (row, column) -> whole.placeOrExpected(new Node(window.row() + row, window.column() + column)));
        }
        List<Node> astray =
                inside.nodes().stream().filter(node -> isAstray(inside, node)).toList();
        if (astray.size() < inside.nodes().size() / 4) {
            astray.forEach(inside::remove);
        }
        return levelled(new Mesh(size, (row, column) -> inside.placeOrExpected(new Node(row, column))));
    }

    private static boolean isAstray(Lattice lattice, Node node) {
        Frame frame = lattice.expected(node);
        return frame.place().distance(lattice.placeOrExpected(node))
                > MOST_STRAY * frame.right().length();
    }

    /** In a screenshot the lines are exactly level, and a highlight or a cage must not bend them. */
    private static Mesh levelled(Mesh mesh) {
        int size = mesh.size();
        double[] xs = new double[size + 1];
        double[] ys = new double[size + 1];
        double tolerance = Math.max(0.5, 0.015 * mesh.pitch());
        long level = 0;
        for (int line = 0; line <= size; line++) {
            int fixed = line;
            double[] across = IntStream.rangeClosed(0, size)
                    .mapToDouble(row -> mesh.node(row, fixed).x())
                    .toArray();
            double[] down = IntStream.rangeClosed(0, size)
                    .mapToDouble(column -> mesh.node(fixed, column).y())
                    .toArray();
            xs[line] = Statistics.median(across);
            ys[line] = Statistics.median(down);
            level += near(across, xs[line], tolerance) + near(down, ys[line], tolerance);
        }
        if (level < LEAST_SHARE_LEVEL * 2 * (size + 1) * (size + 1)) {
            return mesh;
        }
        evenOut(xs);
        evenOut(ys);
        return new Mesh(size, (row, column) -> new Point(xs[column], ys[row]));
    }

    /** Puts back a line for which the outlines of cages were taken, as they are where a grid has no border. */
    private static void evenOut(double[] lines) {
        int last = lines.length - 1;
        double usual = Statistics.median(IntStream.range(0, last)
                .mapToDouble(line -> lines[line + 1] - lines[line])
                .toArray());
        for (int line = 1; line < last; line++) {
            double before = (lines[line] - lines[line - 1]) / usual;
            double after = (lines[line + 1] - lines[line]) / usual;
            if (Math.min(before, after) < 1 - UNEVEN && Math.max(before, after) > 1 + UNEVEN) {
                lines[line] = line == last - 1 || (line > 1 && before > after)
                        ? lines[line - 1] + usual
                        : lines[line + 1] - usual;
            }
        }
        if ((lines[1] - lines[0]) / usual < 1 - UNEVEN) {
            lines[0] = lines[1] - usual;
        }
        if ((lines[last] - lines[last - 1]) / usual < 1 - UNEVEN) {
            lines[last] = lines[last - 1] + usual;
        }
    }

    private static long near(double[] values, double middle, double tolerance) {
        return Arrays.stream(values)
                .filter(value -> Math.abs(value - middle) <= tolerance)
                .count();
    }
}
