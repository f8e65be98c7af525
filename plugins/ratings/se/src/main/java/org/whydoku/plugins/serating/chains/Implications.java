package org.whydoku.plugins.serating.chains;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.plugins.serating.grid.IntList;
import org.whydoku.plugins.serating.grid.Marks;

/** The nodes that the branches of one search have reached, each as an <em>entry</em> with the entries it came from. */
final class Implications {
    static final int NONE = -1;

    /** The node of each entry. */
    int[] nodes = new int[0];

    int size;

    // An entry, NONE for a start, or below NONE: where its parents stand in parentLists, after their number.
    private int[] parents = nodes;
    // The truth that forced an on node; the lemma, if any, that turned a node off.
    private int[] reasons = nodes;
    // The number of ancestors; until that has been counted, a lower bound, negated.
    private int[] costs = nodes;

    private final IntList parentLists = new IntList();
    private final List<Lemma> lemmas = new ArrayList<>();
    private final Marks visited = new Marks(0);
    private final IntList ancestors = new IntList();

    void clear() {
        size = 0;
        parentLists.clear();
        lemmas.clear();
    }

    /** Makes room, so that adding need not check. */
    void reserve(int entries) {
        if (nodes.length - size < entries) {
            int length = 2 * (size + entries);
            nodes = Arrays.copyOf(nodes, length);
            parents = Arrays.copyOf(parents, length);
            reasons = Arrays.copyOf(reasons, length);
            costs = Arrays.copyOf(costs, length);
        }
    }

    int addStart(int node) {
        return add(node, NONE, NONE, 1);
    }

    int addChild(int node, int parent, int reason) {
        int cost = costs[parent];
        return add(node, parent, reason, cost > 0 ? cost + 1 : cost - 1);
    }

    int addChild(int node, IntList parentEntries, int reason) {
        int list = parentLists.size();
        parentLists.add(parentEntries.size());
        int least = 0;
        for (int index = 0; index < parentEntries.size(); index++) {
            parentLists.add(parentEntries.get(index));
            least = Math.max(least, leastCost(parentEntries.get(index)));
        }
        return add(node, NONE - 1 - list, reason, -least - 1);
    }

    /** Returns the reason to give the nodes that a lemma turns off. */
    int addLemma(Lemma lemma) {
        lemmas.add(lemma);
        return lemmas.size() - 1;
    }

    /** Returns the truth that forced an entry on, or {@link #NONE} for a start. */
    int truth(int entry) {
        return reasons[entry];
    }

    @Nullable
    Lemma lemma(int entry) {
        return Node.isOn(nodes[entry]) || reasons[entry] == NONE ? null : lemmas.get(reasons[entry]);
    }

    boolean hasLemmas() {
        return !lemmas.isEmpty();
    }

    /** Returns at most the {@link #cost}, at once. */
    int leastCost(int entry) {
        return Math.abs(costs[entry]);
    }

    /** Returns the first entry from this one on that may cost less than the limit, or else the {@link #size}. */
    int firstCheaper(int from, int limit) {
        int entry = from;
        while (entry < size && leastCost(entry) >= limit) {
            entry++;
        }
        return entry;
    }

    /** Returns the number of nodes that an entry descends from, itself included. */
    int cost(int entry) {
        if (costs[entry] < 0) {
            costs[entry] = parents[entry] > NONE
                    ? cost(parents[entry]) + 1
                    : ancestors(entry).size();
        }
        return costs[entry];
    }

    /** Lists an entry and all that it descends from. The list is overwritten by the next call. */
    IntList ancestors(int entry) {
        visited.clear(size);
        ancestors.clear();
        ancestors.add(entry);
        for (int next = 0; next < ancestors.size(); next++) {
            addParents(ancestors.get(next), visited, ancestors);
        }
        return ancestors;
    }

    /** Adds those parents of an entry that are not yet known. */
    void addParents(int entry, Marks known, IntList found) {
        int parent = parents[entry];
        if (parent > NONE) {
            if (known.add(parent)) {
                found.add(parent);
            }
        } else if (parent < NONE) {
            int list = NONE - 1 - parent;
            for (int at = list + parentLists.get(list); at > list; at--) {
                if (known.add(parentLists.get(at))) {
                    found.add(parentLists.get(at));
                }
            }
        }
    }

    private int add(int node, int parent, int reason, int cost) {
        nodes[size] = node;
        parents[size] = parent;
        reasons[size] = reason;
        costs[size] = cost;
        return size++;
    }
}
