package org.whydoku.plugins.serating.chains;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.whydoku.plugins.serating.grid.Grid;
import org.whydoku.plugins.serating.grid.IntList;
import org.whydoku.plugins.serating.grid.Shape;

/**
 * Follows one assumption until it stalls or contradicts itself, adding what it reaches to the {@link Implications}. Off
 * nodes wait in the order in which they were reached; on nodes never wait for an off node.
 */
final class Branch {
    static final int NO_CLASH = -1;

    /** The nodes reached, as a bit set. */
    final long[] reached;
    /** The grid without the off nodes expanded so far. */
    final Grid working;

    final Implications implications;

    private final Shape shape;
    private final boolean dynamic;
    private final int skippedSlots;
    private final @Nullable Nesting nesting;
    private final int[] entryOf;
    private final IntList parents = new IntList();
    private int[] startMasks;
    private int[] masks;

    Branch(Shape shape, Implications implications, BranchRules rules) {
        this.shape = shape;
        this.implications = implications;
        dynamic = rules.dynamic();
        skippedSlots = rules.oneDigit() ? 1 : 0;
        nesting = rules.nesting();
        entryOf = new int[2 * shape.candidateCount];
        reached = new long[(entryOf.length + Long.SIZE - 1) / Long.SIZE];
        working = new Grid(shape);
        startMasks = working.masks;
        masks = working.masks;
    }

    /**
     * Follows a start. On a contradiction, the last entry added is the opposite of an earlier one and is not among the
     * nodes {@link #reached}.
     *
     * @param mostCost no step that is wanted rests on a costlier node, so the branch may end once only such can follow
     * @return that earlier entry, or {@link #NO_CLASH}
     */
    int grow(Grid grid, int start, int mostCost) {
        startMasks = grid.masks;
        masks = dynamic ? working.masks : startMasks;
        if (dynamic) {
            working.copy(grid);
        }
        Arrays.fill(reached, 0);
        implications.reserve(entryOf.length + 1);
        int first = implications.addStart(start);
        boolean consistent = take(first) && (!Node.isOn(start) || expandOn(first));
        if (nesting != null) {
            nesting.startBranch(first);
        }
        for (int next = first, cheap = first; consistent; next++) {
            if (nesting == null) {
                cheap = implications.firstCheaper(Math.max(cheap, next), mostCost);
                if (cheap == implications.size) {
                    return NO_CLASH;
                }
            } else if (next == implications.size && !nesting.extend(grid, this)) {
                // What a stall adds can be cheap again, so a nesting branch is always followed to its end.
                return NO_CLASH;
            }
            consistent = Node.isOn(implications.nodes[next]) || expandOff(next);
        }
        return entryOf[Node.opposite(implications.nodes[implications.size - 1])];
    }

    boolean has(int node) {
        return (reached[node >> 6] & 1L << node) != 0;
    }

    /** Returns the entry of a node that this branch has reached. */
    int entry(int node) {
        return entryOf[node];
    }

    /** Queues what a lemma removes. At a stall every on node is alone in its cell and houses, so none can be hit. */
    void turnOff(int candidate, IntList parentEntries, int lemma) {
        if (!has(Node.off(candidate))) {
            take(implications.addChild(Node.off(candidate), parentEntries, lemma));
        }
    }

    /** Counts an entry as reached, unless it contradicts an earlier one. */
    private boolean take(int entry) {
        int node = implications.nodes[entry];
        if (has(Node.opposite(node))) {
            return false;
        }
        reached[node >> 6] |= 1L << node;
        entryOf[node] = entry;
        return true;
    }

    private boolean expandOn(int entry) {
        int candidate = Node.candidate(implications.nodes[entry]);
        int end = shape.firstSlot[candidate + 1];
        for (int at = shape.firstSlot[candidate] + skippedSlots; at < end; at++) {
            int slot = shape.slots[at];
            int truth = Shape.truthOf(slot);
            for (int rest = masks[truth] & ~(1 << slot); rest != 0; rest &= rest - 1) {
                int off = Node.off(shape.firstMember(truth, rest));
                if (!has(off) && !take(implications.addChild(off, entry, Implications.NONE))) {
                    return false;
                }
            }
        }
        return !shape.hasLeaps() || expandLeaps(entry, candidate);
    }

    private boolean expandLeaps(int entry, int candidate) {
        int digit = shape.digit(candidate);
        for (int peer : shape.leaps[shape.cell(candidate)]) {
            int off = Node.off(shape.candidate(peer, digit));
            if ((masks[peer] & 1 << digit) != 0
                    && !has(off)
                    && !take(implications.addChild(off, entry, Implications.NONE))) {
                return false;
            }
        }
        return true;
    }

    private boolean expandOff(int entry) {
        int candidate = Node.candidate(implications.nodes[entry]);
        int firstOn = implications.size;
        int end = shape.firstSlot[candidate + 1];
        for (int at = shape.firstSlot[candidate] + skippedSlots; at < end; at++) {
            int slot = shape.slots[at];
            int truth = Shape.truthOf(slot);
            int rest = masks[truth] & ~(1 << slot);
            if (dynamic) {
                masks[truth] = rest;
            }
            if (Integer.bitCount(rest) == 1 && !force(truth, rest, entry)) {
                return false;
            }
        }
        for (int on = firstOn, endOn = implications.size; on < endOn; on++) {
            if (!expandOn(on)) {
                return false;
            }
        }
        return true;
    }

    /** Turns on the last member of a truth. Its parents are all the other members that the truth had at the start. */
    private boolean force(int truth, int last, int lastOff) {
        int on = Node.on(shape.firstMember(truth, last));
        if (has(on)) {
            return true;
        }
        int others = startMasks[truth] & ~last;
        if (Integer.bitCount(others) == 1) {
            return take(implications.addChild(on, lastOff, truth));
        }
        parents.clear();
        for (; others != 0; others &= others - 1) {
            parents.add(entryOf[Node.off(shape.firstMember(truth, others))]);
        }
        return take(implications.addChild(on, parents, truth));
    }
}
