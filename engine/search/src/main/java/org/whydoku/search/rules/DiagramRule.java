package org.whydoku.search.rules;

import org.whydoku.api.constraint.Diagram;
import org.whydoku.api.grid.Digits;

/** Walks a diagram depth first, so that the work shrinks with the candidates. */
final class DiagramRule implements Rule {
    private static final int MOST_CHEAP_NODES = 40;

    private final int[] cells;
    private final int size;
    private final int last;
    /** For each node, the digits that lead on from it. */
    private final int[] exits;
    /** For each node and digit, the next node. */
    private final int[] heads;
    /** For each node: the stamp if it is a dead end, one more if it leads to the end, and less if that is not known. */
    private final long[] verdicts;

    private final long[] queuedAt;
    private final int[] queue;
    private long stamp;
    private int deepestUnsupported;

    DiagramRule(Diagram diagram, int size) {
        this.size = size;
        cells = diagram.cells();
        last = cells.length - 1;
        exits = new int[diagram.nodeCount()];
        heads = new int[exits.length * size];
        verdicts = new long[exits.length];
        queuedAt = new long[exits.length];
        queue = new int[exits.length];
        for (int edge = 0; edge < diagram.edgeCount(); edge++) {
            int digits = diagram.digits(edge) & Digits.all(size);
            exits[diagram.from(edge)] |= digits;
            for (int rest = digits; rest != 0; rest &= rest - 1) {
                heads[diagram.from(edge) * size + Integer.numberOfTrailingZeros(rest)] = diagram.to(edge);
            }
        }
    }

    @Override
    public int[] cells() {
        return cells;
    }

    @Override
    public boolean isCostly() {
        return exits.length > MOST_CHEAP_NODES;
    }

    @Override
    public boolean findUnsupported(int[] live, int[] unsupported) {
        stamp += 2;
        System.arraycopy(live, 0, unsupported, 0, cells.length);
        deepestUnsupported = last;
        return support(0, 0, live, unsupported);
    }

    /** Layer by layer, lets every digit come back that leads only to dead ends. */
    @Override
    public void blame(int[] live, int[] gone) {
        stamp += 2;
        queue[0] = 0;
        int start = 0;
        int end = 1;
        for (int layer = 0; layer <= last; layer++) {
            int blamed = 0;
            for (int index = start; index < end; index++) {
                int node = queue[index];
                for (int rest = exits[node] & gone[layer] & ~blamed; rest != 0; rest &= rest - 1) {
                    blamed |= layer == last || leadsOn(head(node, rest), layer + 1, live) ? rest & -rest : 0;
                }
            }
            int passing = layer == last ? 0 : live[layer] | (gone[layer] & ~blamed);
            gone[layer] = blamed;
            int next = enqueueHeads(start, end, passing);
            start = end;
            end = next;
        }
    }

    private int enqueueHeads(int start, int end, int digits) {
        int next = end;
        for (int index = start; index < end; index++) {
            for (int rest = exits[queue[index]] & digits; rest != 0; rest &= rest - 1) {
                int head = head(queue[index], rest);
                if (queuedAt[head] != stamp) {
                    queuedAt[head] = stamp;
                    queue[next++] = head;
                }
            }
        }
        return next;
    }

    private boolean support(int node, int layer, int[] live, int[] unsupported) {
        int rest = exits[node] & live[layer];
        if (layer == last) {
            unsupported[layer] &= ~rest;
            return rest != 0;
        }
        boolean found = false;
        while (rest != 0) {
            int digit = rest & -rest;
            int head = head(node, rest);
            rest ^= digit;
            if (verdicts[head] < stamp ? support(head, layer + 1, live, unsupported) : verdicts[head] > stamp) {
                found = true;
                unsupported[layer] &= ~digit;
                while (deepestUnsupported > layer && unsupported[deepestUnsupported] == 0) {
                    deepestUnsupported--;
                }
                // With all digits below supported, a further path can only help its own first digit.
                rest &= deepestUnsupported > layer ? -1 : unsupported[layer];
            }
        }
        verdicts[node] = found ? stamp + 1 : stamp;
        return found;
    }

    private boolean leadsOn(int node, int layer, int[] live) {
        int rest = exits[node] & live[layer];
        if (layer == last) {
            return rest != 0;
        }
        if (verdicts[node] < stamp) {
            while (rest != 0 && !leadsOn(head(node, rest), layer + 1, live)) {
                rest &= rest - 1;
            }
            verdicts[node] = rest != 0 ? stamp + 1 : stamp;
        }
        return verdicts[node] > stamp;
    }

    /** Follows the lowest of some digits. */
    private int head(int node, int digits) {
        return heads[node * size + Integer.numberOfTrailingZeros(digits)];
    }
}
