package org.whydoku.plugins.pictures.grid;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whydoku.plugins.pictures.grid.Lattice.Frame;
import org.whydoku.plugins.pictures.grid.Lattice.Node;
import org.whydoku.plugins.pictures.image.Point;
import org.whydoku.plugins.pictures.image.Quad;

/** Grows a lattice from one cell, crossing by crossing, for as far as the lines go on. The best supported go first. */
final class Growth {
    // The largest grid, and a margin to show that it ends there.
    private static final int REACH = 27;
    private static final int MOST_NODES = 900;
    private static final int TRIES = 2;

    private final LineProbe probe;
    private final double pitch;
    private final Lattice lattice = new Lattice();
    private final Map<Node, Integer> support = new LinkedHashMap<>();
    private final Map<Node, Integer> tries = new HashMap<>();

    private Growth(LineProbe probe, double pitch) {
        this.probe = probe;
        this.pitch = pitch;
    }

    /** Returns null if the seed's own corners are not crossings. */
    static @Nullable Lattice from(Quad seed, LineProbe probe) {
        Growth growth = new Growth(probe, seed.side());
        Point right = seed.b().minus(seed.a()).towards(seed.c().minus(seed.d()), 0.5);
        Point down = seed.d().minus(seed.a()).towards(seed.c().minus(seed.b()), 0.5);
        for (Node corner : List.of(new Node(0, 0), new Node(0, 1), new Node(1, 0), new Node(1, 1))) {
            Point crossing = probe.crossing(seed.at(corner.column(), corner.row()), right, down);
            if (crossing == null) {
                return null;
            }
            growth.add(corner, crossing);
        }
        growth.spread();
        return growth.lattice;
    }

    private void spread() {
        while (!support.isEmpty() && lattice.nodes().size() < MOST_NODES) {
            Node node = Collections.max(support.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
            support.remove(node);
            tries.merge(node, 1, Integer::sum);
            Frame frame = lattice.expected(node);
            Point crossing = isCellLike(frame) ? probe.crossing(frame.place(), frame.right(), frame.down()) : null;
            if (crossing != null) {
                add(node, crossing);
            }
        }
    }

    private boolean isCellLike(Frame frame) {
        double area = frame.right().cross(frame.down());
        return area > pitch * pitch / 4
                && area < pitch * pitch * 4
                && area > 0.7 * frame.right().length() * frame.down().length();
    }

    private void add(Node node, Point place) {
        lattice.put(node, place);
        support.remove(node);
        for (int row = node.row() - 1; row <= node.row() + 1; row++) {
            for (int column = node.column() - 1; column <= node.column() + 1; column++) {
                Node next = new Node(row, column);
                if (Math.max(Math.abs(row), Math.abs(column)) <= REACH
                        && lattice.get(next) == null
                        && tries.getOrDefault(next, 0) < TRIES) {
                    support.merge(next, row == node.row() || column == node.column() ? 2 : 1, Integer::sum);
                }
            }
        }
    }
}
