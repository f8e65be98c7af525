package org.whydoku.engine.scene;

import static org.whydoku.api.scene.Scene.CELL;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.whydoku.api.export.Picture;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.api.scene.Form.Point;

/** Bends the arrows of a step around the candidates between their ends. */
final class ArrowRouter {
    /** Multiples of the usual bend, the best-looking first. */
    private static final double[] BENDS = {1, -1, 1.6, -1.6, 0.4, -0.4, 2.3, -2.3};

    private static final double NODE_COST = 8;
    private static final double VALUE_COST = 0.15;
    private static final double OFF_GRID_COST = 4;
    private static final double BEND_COST = 0.4;

    /** The shaft runs from {@code start} to {@code neck}, and the head on to {@code tip}. */
    record Route(Point start, Point control, Point neck, Point tip) {}

    private final GridLayout grid;
    private final Position position;
    private final Picture whole;
    private final BitSet nodes = new BitSet();
    private final double radius;
    private final Map<List<Point>, Route> known = new HashMap<>();

    /** Every move of a step is routed by its whole picture, so that an arrow stays where it is while a walk goes on. */
    ArrowRouter(GridLayout grid, Position position, Picture whole) {
        this.grid = grid;
        this.position = position;
        this.whole = whole;
        radius = grid.slots().radius();
        whole.candidates().keySet().forEach(nodes::set);
        Arrays.stream(whole.placements()).forEach(nodes::set);
        Arrays.stream(whole.eliminations()).forEach(nodes::set);
    }

    /** Joins the nearest two members of the nodes; nothing if they are one and the same. */
    Optional<Route> route(Picture.Arrow arrow) {
        return Arrays.stream(arrow.from())
                .mapToObj(grid::centre)
                .flatMap(tail -> Arrays.stream(arrow.to()).mapToObj(head -> List.of(tail, grid.centre(head))))
                .filter(ends -> !ends.get(0).equals(ends.get(1)))
                .min(Comparator.comparingDouble(ends -> ends.get(0).distance(ends.get(1))))
                .map(ends -> known.computeIfAbsent(ends, unused -> best(ends.get(0), ends.get(1))));
    }

    private Route best(Point tail, Point head) {
        double length = tail.distance(head);
        boolean near = length < 3.5 * radius;
        double usual = near ? 2.6 * radius : Math.min(radius * 0.9 + length * 0.06, 44);
        Route best = curve(tail, head, usual);
        double least = Double.MAX_VALUE;
        for (double bend : BENDS) {
            // An arrow between neighbours that hardly bends is all head.
            if (!near || Math.abs(bend) >= 1) {
                Route route = curve(tail, head, bend * usual);
                double cost =
                        BEND_COST * Math.abs(Math.abs(bend) - 1) + cost(route, (int) Math.ceil(2 * length / radius));
                if (cost < least) {
                    least = cost;
                    best = route;
                }
            }
        }
        return best;
    }

    private Route curve(Point tail, Point head, double bend) {
        double reach = bend / tail.distance(head);
        Point control = tail.toward(head, 0.5).moved((head.y() - tail.y()) * reach, (tail.x() - head.x()) * reach);
        double share = radius / tail.distance(control);
        return new Route(
                tail.toward(control, share), control, head.toward(control, 1.6 * share), head.toward(control, share));
    }

    private double cost(Route route, int samples) {
        double cost = 0;
        for (int sample = 1; sample < samples; sample++) {
            double share = (double) sample / samples;
            Point first = route.start().toward(route.control(), share);
            cost += costAt(first.toward(route.control().toward(route.neck(), share), share));
        }
        return cost;
    }

    private double costAt(Point point) {
        int cell = grid.cells.at(point);
        if (cell < 0) {
            return OFF_GRID_COST;
        }
        if (position.value(cell) != 0) {
            return point.distance(grid.cells.centre(cell)) < CELL * 0.28 ? VALUE_COST : 0;
        }
        int digit = grid.slots().digitAt(point);
        if (digit == 0 || !Digits.has(position.candidates(cell), digit)) {
            return 0;
        }
        int candidate = Candidate.of(cell, digit);
        double nearness = Math.max(0, 1.2 - point.distance(grid.centre(candidate)) / radius);
        return nearness * (nodes.get(candidate) ? NODE_COST : whole.shows(candidate) ? 1 : 0);
    }
}
