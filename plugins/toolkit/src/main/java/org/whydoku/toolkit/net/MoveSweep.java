package org.whydoku.toolkit.net;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Findings;

/**
 * Follows a {@link MoveGraph} from 64 candidates at once, one bit for each, and keeps neither paths nor weights. That
 * tells cheaply which few of them can have a chain against them.
 */
final class MoveSweep {
    static final int WIDTH = Long.SIZE;

    private final MoveGraph graph;
    private final List<MoveGraph.Node> reached = new ArrayList<>();
    private final ArrayDeque<MoveGraph.Node> waiting = new ArrayDeque<>();

    /** For each candidate, the starts that rule it out. */
    private final long[] opposed;

    private long search;

    MoveSweep(MoveGraph graph, Geometry geometry) {
        this.graph = graph;
        opposed = new long[Candidate.limit(geometry)];
    }

    /** Begins a search, which pays once for each node that it uses, whoever found the node's edges. */
    void begin() {
        search++;
    }

    /**
     * Returns a bit for each start whose consequences clash; none if the budget runs out.
     *
     * @param forbidden the {@link MoveGraph#bit}s of the moves that may not be made
     */
    long clashing(List<Integer> starts, int forbidden, Findings findings) {
        for (MoveGraph.Node node : reached) {
            node.reachedBy = 0;
            node.passedOn = 0;
        }
        reached.clear();
        waiting.clear();
        for (int index = 0; index < starts.size(); index++) {
            reach(graph.of(starts.get(index)), 1L << index);
        }
        long clashing = 0;
        while (!waiting.isEmpty()) {
            MoveGraph.Node node = waiting.remove();
            graph.expand(node);
            if (!findings.spend(node.moves.length + (node.chargedIn == search ? 0 : node.work))) {
                return 0;
            }
            node.chargedIn = search;
            clashing |= passOn(node, forbidden);
        }
        return clashing | ruledOut();
    }

    private void reach(MoveGraph.Node node, long starts) {
        if (node.reachedBy == 0) {
            reached.add(node);
        }
        if (node.reachedBy == node.passedOn) {
            waiting.add(node);
        }
        node.reachedBy |= starts;
    }

    /** Returns the starts that a contradiction meets here. */
    private long passOn(MoveGraph.Node node, int forbidden) {
        long starts = node.reachedBy;
        long clashing = 0;
        node.passedOn = starts;
        for (int index = 0; index < node.moves.length; index++) {
            MoveGraph.Node next = node.successors[index];
            if ((node.needs[index] & forbidden) != 0) {
                continue;
            }
            if (next == null) {
                clashing = starts;
            } else if ((starts & ~next.reachedBy) != 0) {
                reach(next, starts);
            }
        }
        return clashing;
    }

    /** Returns the starts that reach a node, and also a single node that rules out all its options. */
    private long ruledOut() {
        Arrays.fill(opposed, 0);
        for (MoveGraph.Node node : reached) {
            for (int victim : node.outcome.victims) {
                opposed[victim] |= node.reachedBy;
            }
        }
        long clashing = 0;
        for (MoveGraph.Node node : reached) {
            int[] options = node.outcome.options;
            long starts = options.length == 0 ? 0 : node.reachedBy & ~clashing;
            for (int option : options) {
                starts &= opposed[option];
            }
            clashing |= starts == 0 || options.length == 1 ? starts : starts & rulingOutAll(options, starts);
        }
        return clashing;
    }

    private long rulingOutAll(int[] options, long starts) {
        long ruling = 0;
        for (MoveGraph.Node node : reached) {
            if ((node.reachedBy & starts) != 0 && node.rulesOutAll(options)) {
                ruling |= node.reachedBy;
            }
        }
        return ruling;
    }
}
