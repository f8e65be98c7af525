package org.whydoku.search.rules;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.constraint.Constraint;
import org.whydoku.api.constraint.Diagram;
import org.whydoku.api.grid.Geometry;

/** Holds each solution against the constraints as they were defined, and so shares nothing with the rules. */
public final class Definitions {
    private final List<Constraint> constraints;
    private final List<int[]> distinct = new ArrayList<>();

    public Definitions(Geometry geometry) {
        constraints = geometry.constraints();
        for (Constraint constraint : constraints) {
            distinct.add(constraint.distinct());
        }
    }

    /** Throws if a full grid, given as one candidate for each cell, breaks a constraint: a fault of the search. */
    public void requireMet(int[] candidates) {
        for (int index = 0; index < constraints.size(); index++) {
            int seen = 0;
            for (int cell : distinct.get(index)) {
                seen |= candidates[cell];
            }
            boolean met = Integer.bitCount(seen) == distinct.get(index).length;
            for (Diagram diagram : constraints.get(index).diagrams()) {
                met &= hasPath(diagram, candidates);
            }
            if (!met) {
                throw new IllegalStateException("search found a grid that breaks the "
                        + constraints.get(index).name());
            }
        }
    }

    private static boolean hasPath(Diagram diagram, int[] candidates) {
        int node = 0;
        for (int layer = 0; layer < diagram.length(); layer++) {
            int end = diagram.firstEdge(layer + 1);
            int edge = firstEdgeOf(diagram, node, diagram.firstEdge(layer), end);
            while (edge < end && (diagram.digits(edge) & candidates[diagram.cell(layer)]) == 0) {
                edge++;
            }
            if (edge == end || diagram.from(edge) != node) {
                return false;
            }
            node = diagram.to(edge);
        }
        return true;
    }

    private static int firstEdgeOf(Diagram diagram, int node, int start, int end) {
        int low = start;
        int high = end;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (diagram.from(middle) < node) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
