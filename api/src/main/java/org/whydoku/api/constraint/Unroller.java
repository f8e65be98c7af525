package org.whydoku.api.constraint;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;

/**
 * Turns an automaton into a diagram, by listing the states that it can reach.
 *
 * <p>Beside the automaton's own state, a node remembers which digits the cells to come may still take. That keeps peers
 * apart, and gives a cell that is read twice the same digit both times. Keeping peers apart is only a gain in strength,
 * so where it makes too many states it is tried for near cells only, and at last not at all.
 */
final class Unroller {
    /** Says whether two cells never hold the same digit. */
    interface Peers {
        boolean test(int first, int second);

        /** Returns the peers of a grid, and those that a constraint's distinct cells add. */
        static Peers of(Geometry grid, BitSet distinct) {
            return (first, second) ->
                    grid.sees(first, second) || (first != second && distinct.get(first) && distinct.get(second));
        }
    }

    private static final int[] REACHES = {Integer.MAX_VALUE, 4, 2, 0};
    private static final int MAX_STATES_WITH_PEERS = 6_000;
    private static final int MAX_STATES = 100_000;
    private static final int OWN_WIDTH = 2;
    private static final int MAX_CELLS = 1_000;
    private static final long MAX_CACHED_EDGES = 4_000_000;
    private static final Map<List<Object>, Table> CACHE = new ConcurrentHashMap<>();
    private static final AtomicLong CACHED_EDGES = new AtomicLong();

    private final int size;
    private final int[] sequence;
    private final int[] cells;
    private final int[] indexOfLayer;
    /** For two indexes of the sequence, the earlier first: whether they are peers, and whether they are one cell. */
    private final BitSet relations = new BitSet();

    Unroller(int size, int[] sequence, Peers peers) {
        if (sequence.length == 0 || sequence.length > MAX_CELLS) {
            throw new IllegalArgumentException("must read from 1 to " + MAX_CELLS + " cells");
        }
        this.size = size;
        this.sequence = sequence;
        int[] firsts = new int[sequence.length + 1];
        int count = 0;
        for (int later = 0; later < sequence.length; later++) {
            boolean isNew = true;
            for (int earlier = 0; earlier < later; earlier++) {
                isNew &= sequence[earlier] != sequence[later];
                relations.set(pair(earlier, later), peers.test(sequence[earlier], sequence[later]));
                relations.set(pair(earlier, later) + 1, sequence[earlier] == sequence[later]);
            }
            if (isNew) {
                firsts[count++] = later;
            }
        }
        firsts[count] = sequence.length;
        indexOfLayer = Arrays.copyOf(firsts, count + 1);
        cells = new int[count];
        for (int layer = 0; layer < count; layer++) {
            cells[layer] = sequence[indexOfLayer[layer]];
        }
    }

    /** Returns null if the automaton accepts no filling. */
    @Nullable
    Diagram unroll(Automaton automaton) {
        Table table = table(automaton);
        return table.nodeCount == 0 ? null : new Diagram(cells, table, new int[0], 0);
    }

    @Nullable
    Diagram unrollTotal(int[] weights, int total) {
        if (weights.length != sequence.length) {
            throw new IllegalArgumentException("needs one weight for each cell");
        }
        int[] merged = new int[cells.length];
        for (int layer = 0; layer < cells.length; layer++) {
            for (int index = 0; index < sequence.length; index++) {
                merged[layer] += sequence[index] == cells[layer] ? weights[index] : 0;
            }
        }
        Table table = table(new WeightedTotal(size, weights.clone(), total));
        return table.nodeCount == 0 ? null : new Diagram(cells, table, merged, total);
    }

    /** Returns whether the automaton accepts no filling in which peers differ; false also if that is too hard to tell. */
    boolean showsEmpty(Automaton automaton) {
        for (int index = REACHES.length - 1; index >= 0; index--) {
            int[][] heads = explore(automaton, REACHES[index], MAX_STATES);
            if (heads != null && Arrays.stream(heads[heads.length - 1]).allMatch(head -> head < 0)) {
                return true;
            }
        }
        return false;
    }

    private Table table(Automaton automaton) {
        if (!(automaton instanceof Record || automaton instanceof WeightedTotal)) {
            return strongest(automaton);
        }
        List<Object> key = List.of(automaton, size, sequence.length, relations);
        Table table = CACHE.get(key);
        if (table == null) {
            table = strongest(automaton);
            if (CACHED_EDGES.addAndGet(table.from.length + 100L) > MAX_CACHED_EDGES) {
                CACHE.clear();
                CACHED_EDGES.set(0);
            }
            CACHE.put(key, table);
        }
        return table;
    }

    private Table strongest(Automaton automaton) {
        for (int reach : REACHES) {
            int[][] heads = explore(automaton, reach, reach == 0 ? MAX_STATES : MAX_STATES_WITH_PEERS);
            Table table = heads == null ? null : new Reducer(size, heads).table();
            if (table != null && table.from.length <= Diagram.MAX_EDGES) {
                return table;
            }
        }
        throw new IllegalArgumentException("has too many ways to be filled: its diagram passes the cap of " + MAX_STATES
                + " states and " + Diagram.MAX_EDGES + " edges");
    }

    /** Returns, for each layer, the next state by state and digit, or -1; or null if there are too many states. */
    private int @Nullable [][] explore(Automaton automaton, int reach, int mostStates) {
        Rows states = new Rows(OWN_WIDTH);
        states.numberOf(new int[] {(int) (automaton.start() >> Integer.SIZE), (int) automaton.start()});
        int[] columnOf = new int[sequence.length];
        int[][] heads = new int[cells.length][];
        int room = mostStates;
        for (int layer = 0; layer < cells.length; layer++) {
            Layer step = new Layer(automaton, layer, reach, states, columnOf);
            heads[layer] = new int[states.count() * size];
            for (int state = 0; state < states.count(); state++) {
                for (int digit = 1; digit <= size; digit++) {
                    heads[layer][state * size + digit - 1] = step.advance(state, digit);
                }
                if (step.after.count() > room) {
                    return null;
                }
            }
            states = step.after;
            columnOf = step.columnAfter;
            room -= states.count();
        }
        return heads;
    }

    private int pair(int earlier, int later) {
        return 2 * (earlier * sequence.length + later);
    }

    /**
     * Reads a layer's cell, and then the cells after it that have been read before. A state is a row: the halves of the
     * automaton's own, and then the open digits of each index to come that an earlier cell has a say in.
     */
    private final class Layer {
        final Rows after;
        /** For each index of the sequence, its column in the next states; 0 if all its digits are open. */
        final int[] columnAfter = new int[sequence.length];

        private final Automaton automaton;
        private final Rows before;
        private final int[] columnBefore;
        private final int index;
        private final int end;
        private final int[] row;
        // For each column of the next states: the one that it comes from, and all bits if its cell is this one, or a
        // peer.
        private final int[] source = new int[OWN_WIDTH + sequence.length];
        private final int[] same = new int[source.length];
        private final int[] apart = new int[source.length];

        Layer(Automaton automaton, int layer, int reach, Rows before, int[] columnBefore) {
            this.automaton = automaton;
            this.before = before;
            this.columnBefore = columnBefore;
            index = indexOfLayer[layer];
            end = indexOfLayer[layer + 1];
            int width = OWN_WIDTH;
            for (int later = end; later < sequence.length; later++) {
                source[width] = columnBefore[later];
                same[width] = relations.get(pair(index, later) + 1) ? -1 : 0;
                apart[width] = later - index <= reach && relations.get(pair(index, later)) ? -1 : 0;
                if ((source[width] | same[width] | apart[width]) != 0) {
                    columnAfter[later] = width++;
                }
            }
            row = new int[width];
            after = new Rows(width);
        }

        /** Returns the number of the next state, or -1. */
        int advance(int state, int digit) {
            long own = Digits.has(open(state, columnBefore[index]), digit) ? read(state, digit) : Automaton.REJECT;
            if (own == Automaton.REJECT || (end == sequence.length && !automaton.accepts(own))) {
                return -1;
            }
            row[0] = end == sequence.length ? 0 : (int) (own >> Integer.SIZE);
            row[1] = end == sequence.length ? 0 : (int) own;
            int bit = Digits.of(digit);
            for (int column = OWN_WIDTH; column < row.length; column++) {
                row[column] = open(state, source[column]) & ~(bit & apart[column]) & (bit | ~same[column]);
                if (row[column] == 0) {
                    return -1;
                }
            }
            return after.numberOf(row);
        }

        private long read(int state, int digit) {
            long own = ((long) before.get(state, 0) << Integer.SIZE) | Integer.toUnsignedLong(before.get(state, 1));
            own = automaton.next(own, index, digit);
            for (int again = index + 1; again < end && own != Automaton.REJECT; again++) {
                boolean isThisCell = sequence[again] == sequence[index];
                int earlier = isThisCell ? digit : Digits.first(open(state, columnBefore[again]));
                boolean clashes = earlier == digit && relations.get(pair(index, again));
                own = clashes ? Automaton.REJECT : automaton.next(own, again, earlier);
            }
            return own;
        }

        private int open(int state, int column) {
            return column == 0 ? Digits.all(size) : before.get(state, column);
        }
    }
}
