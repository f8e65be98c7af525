package org.whydoku.plugins.serating.chains;

import org.whydoku.plugins.serating.grid.IntList;
import org.whydoku.plugins.serating.grid.Marks;
import org.whydoku.plugins.serating.grid.Shape;

/**
 * A breadth-first walk over the on nodes of a {@link LinkGraph}, along the arcs that have certain marks. Off nodes need no
 * queue: one that is reached again leads only to on nodes that have been reached already.
 */
final class LinkWalk {
    static final int NONE = -1;

    private final Shape shape;
    private final LinkGraph graph;
    private final Marks seen;

    // One entry for each on node reached, in order.
    private final int[] candidates;
    private final int[] parents;
    private final int[] arcs;
    private final int[] links;
    private final int[] depths;
    private int size;

    LinkWalk(Shape shape, LinkGraph graph) {
        this.shape = shape;
        this.graph = graph;
        seen = new Marks(shape.candidateCount);
        candidates = new int[shape.candidateCount];
        parents = new int[shape.candidateCount];
        arcs = new int[shape.candidateCount];
        links = new int[shape.candidateCount];
        depths = new int[shape.candidateCount];
    }

    /** Walks from a candidate that is on, and returns the first entry that turns it off, or {@link #NONE}. */
    int untilOff(int start, int marks) {
        begin();
        reach(start, NONE, NONE, NONE);
        int cell = marks == LinkGraph.ONE_DIGIT ? NONE : shape.cell(start);
        for (int entry = 0; entry < size; entry++) {
            int first = size;
            expand(entry, marks);
            for (int next = first; next < size; next++) {
                if (shape.cell(candidates[next]) == cell || shape.repeats(start, candidates[next])) {
                    return next;
                }
            }
        }
        return NONE;
    }

    /** Walks from a candidate that is off, and returns the entry that turns it on, or {@link #NONE}. */
    int untilOn(int start, int marks) {
        begin();
        for (int link = graph.firstLink[start]; link < graph.endLink[start]; link++) {
            if (marks != LinkGraph.ONE_DIGIT || !shape.isCell(graph.linkTruth[link])) {
                reach(graph.linkTo[link], NONE, NONE, link);
            }
        }
        for (int entry = 0; entry < size; entry++) {
            if (candidates[entry] == start) {
                return entry;
            }
            expand(entry, marks);
        }
        return NONE;
    }

    /** Walks from a candidate that is on, and lists each entry and arc that closes a cycle of at most so many arcs. */
    void listReturns(int start, int marks, int mostArcs, IntList returns) {
        begin();
        reach(start, NONE, NONE, NONE);
        expand(0, marks);
        for (int entry = 1; entry < size && depths[entry] <= mostArcs; entry++) {
            int from = candidates[entry];
            for (int arc = graph.firstArc[from]; arc < graph.endArc[from]; arc++) {
                int to = graph.arcTo[arc];
                if ((to & marks) != marks) {
                    continue;
                }
                if (to >> LinkGraph.MARK_BITS != start) {
                    reach(to >> LinkGraph.MARK_BITS, entry, arc, graph.arcLink[arc]);
                } else if (!passes(entry, graph.linkFrom[graph.arcLink[arc]])) {
                    returns.add(entry);
                    returns.add(arc);
                }
            }
        }
    }

    int size() {
        return size;
    }

    /** Returns how many on nodes the path to an entry has. */
    int depth(int entry) {
        return depths[entry];
    }

    /** Adds the strong links of the path to an entry, from the start on. */
    void addLinks(int entry, IntList path) {
        if (entry != NONE && links[entry] != NONE) {
            addLinks(parents[entry], path);
            path.add(links[entry]);
        }
    }

    /** Adds the truths that serve as weak links on the path to an entry. */
    void addWeakTruths(int entry, IntList truths) {
        for (int at = entry; parents[at] != NONE; at = parents[at]) {
            if (graph.arcWeakTruth[arcs[at]] != LinkGraph.LEAP) {
                truths.add(graph.arcWeakTruth[arcs[at]]);
            }
        }
    }

    private boolean passes(int entry, int off) {
        for (int at = entry; links[at] != NONE; at = parents[at]) {
            if (graph.linkFrom[links[at]] == off) {
                return true;
            }
        }
        return false;
    }

    private void begin() {
        seen.clear();
        size = 0;
    }

    private void expand(int entry, int marks) {
        int from = candidates[entry];
        int[] arcTo = graph.arcTo;
        for (int arc = graph.firstArc[from], end = graph.endArc[from]; arc < end; arc++) {
            if ((arcTo[arc] & marks) == marks) {
                reach(arcTo[arc] >> LinkGraph.MARK_BITS, entry, arc, graph.arcLink[arc]);
            }
        }
    }

    private void reach(int candidate, int parent, int arc, int link) {
        if (seen.add(candidate)) {
            candidates[size] = candidate;
            parents[size] = parent;
            arcs[size] = arc;
            links[size] = link;
            depths[size++] = parent == NONE ? 1 : depths[parent] + 1;
        }
    }
}
