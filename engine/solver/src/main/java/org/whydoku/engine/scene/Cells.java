package org.whydoku.engine.scene;

import static org.whydoku.api.scene.Scene.CELL;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.whydoku.api.scene.Form;
import org.whydoku.api.scene.Form.Point;

/** Where the cells of a grid lie, and the outline of any set of them. */
final class Cells {
    private static final int[][] SIDES = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

    private final int size;

    Cells(int size) {
        this.size = size;
    }

    Point centre(int cell) {
        int row = cell / size;
        return new Point((cell % size + 0.5) * CELL, (row + 0.5) * CELL);
    }

    /** Returns the cell under a point, or -1. */
    int at(Point point) {
        boolean inside = Math.min(point.x(), point.y()) >= 0 && Math.max(point.x(), point.y()) < size * CELL;
        int row = (int) (point.y() / CELL);
        int column = (int) (point.x() / CELL);
        return inside ? row * size + column : -1;
    }

    /** Returns closed loops that run this far inside the cells. Holes run the other way, so that it can be filled. */
    Form.Path outline(int[] cells, double inset) {
        Map<Point, Deque<Point>> edges = edges(cells, inset);
        Pen pen = new Pen();
        edges.forEach((start, ends) -> {
            while (!ends.isEmpty()) {
                List<Point> loop = new ArrayList<>();
                Point at = start;
                do {
                    loop.add(at);
                    at = Objects.requireNonNull(edges.get(at)).remove();
                } while (!at.equals(start));
                pen.polygon(corners(loop));
            }
        });
        return pen.path();
    }

    /** Returns where the clockwise edges lead from each point. */
    private Map<Point, Deque<Point>> edges(int[] cells, double inset) {
        BitSet members = new BitSet();
        Arrays.stream(cells).forEach(members::set);
        Map<Point, Deque<Point>> edges = new LinkedHashMap<>();
        members.stream().forEach(cell -> {
            for (int[] out : SIDES) {
                if (!holds(members, cell, out[0], out[1])) {
                    edges.computeIfAbsent(end(members, cell, out, -1, inset), unused -> new ArrayDeque<>())
                            .add(end(members, cell, out, 1, inset));
                }
            }
        });
        return edges;
    }

    private Point end(BitSet members, int cell, int[] out, int way, double inset) {
        int alongX = -way * out[1];
        int alongY = way * out[0];
        boolean goesOn = holds(members, cell, alongX, alongY);
        boolean turnsOut = holds(members, cell, alongX + out[0], alongY + out[1]);
        double reach = CELL / 2.0 + (!goesOn ? -inset : turnsOut ? inset : 0);
        double depth = CELL / 2.0 - inset;
        Point end = centre(cell).moved(out[0] * depth + alongX * reach, out[1] * depth + alongY * reach);
        // Two edges must find their common end equal.
        return new Point(Math.round(end.x() * 10) / 10.0, Math.round(end.y() * 10) / 10.0);
    }

    private boolean holds(BitSet members, int cell, int right, int down) {
        int column = cell % size + right;
        int row = cell / size + down;
        return column >= 0 && column < size && row >= 0 && members.get(row * size + column);
    }

    private static List<Point> corners(List<Point> loop) {
        List<Point> corners = new ArrayList<>();
        for (int index = 0; index < loop.size(); index++) {
            Point before = loop.get((index + loop.size() - 1) % loop.size());
            Point after = loop.get((index + 1) % loop.size());
            if (before.x() != after.x() && before.y() != after.y()) {
                corners.add(loop.get(index));
            }
        }
        return corners;
    }
}
