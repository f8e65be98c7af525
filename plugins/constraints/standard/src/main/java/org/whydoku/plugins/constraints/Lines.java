package org.whydoku.plugins.constraints;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.grid.Geometry;

/** What the kinds of line have in common. */
final class Lines {
    private static final double WIDTH = 0.2;

    private Lines() {}

    static Figure figure(Geometry grid, int[] cells, String colour) {
        return Figure.line(Point.along(grid, cells), WIDTH, colour);
    }

    /** Draws a thin line, and a circle on each end. */
    static void drawWithCircles(Definition definition, int[] cells, String colour) {
        Point[] points = Point.along(definition.grid(), cells);
        definition.draw(Figure.line(points, 0.08, colour));
        definition.draw(Figure.circle(points[0], 0.8, Figure.PAPER, colour));
        definition.draw(Figure.circle(points[points.length - 1], 0.8, Figure.PAPER, colour));
    }

    static boolean isLoop(int[] cells) {
        return cells[0] == cells[cells.length - 1];
    }

    /** Returns the cells of a line, with the first cell of a loop only once. */
    static int[] opened(int[] cells) {
        return isLoop(cells) ? Arrays.copyOf(cells, cells.length - 1) : cells;
    }

    /** Returns a line in which each run of so many cells comes up, also the runs across the joint of a loop. */
    static int[] withEveryRun(int[] cells, int run) {
        if (!isLoop(cells)) {
            return cells;
        }
        int length = cells.length - 1;
        return IntStream.range(0, length + Math.min(run, length) - 1)
                .map(index -> cells[index % length])
                .toArray();
    }

    static int[] eachOnce(int[] cells) {
        return Arrays.stream(cells).distinct().toArray();
    }

    /** Returns the two ends, and then the cells between them. */
    static int[] endsFirst(int[] cells) {
        int[] ordered = new int[cells.length];
        ordered[0] = cells[0];
        ordered[1] = cells[cells.length - 1];
        System.arraycopy(cells, 1, ordered, 2, cells.length - 2);
        return ordered;
    }
}
