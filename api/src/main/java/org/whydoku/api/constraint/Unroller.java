package org.whydoku.api.constraint;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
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
        int[] open = new int[sequence.length];
        Arrays.fill(open, Digits.all(size));
        List<State> states = List.of(new State(automaton.start(), open));
        int[][] heads = new int[cells.length][];
        int room = mostStates;
        for (int layer = 0; layer < cells.length; layer++) {
            Map<State, Integer> numbers = new HashMap<>();
            List<State> nextStates = new ArrayList<>();
            heads[layer] = new int[states.size() * size];
            for (int slot = 0; slot < heads[layer].length; slot++) {
                State next = advance(automaton, states.get(slot / size), layer, slot % size + 1, reach);
                Integer known = next == null ? Integer.valueOf(-1) : numbers.putIfAbsent(next, nextStates.size());
                heads[layer][slot] = known == null ? nextStates.size() : known;
                if (known == null && nextStates.add(next) && --room < 0) {
                    return null;
                }
            }
            states = nextStates;
        }
        return heads;
    }

    /** Reads a layer's cell, and then the cells after it that have been read before. */
    private @Nullable State advance(Automaton automaton, State state, int layer, int digit, int reach) {
        int index = indexOfLayer[layer];
        int end = indexOfLayer[layer + 1];
        long own = Digits.has(state.open[index], digit) ? automaton.next(state.own, index, digit) : Automaton.REJECT;
        if (own == Automaton.REJECT) {
            return null;
        }
        int[] open = new int[sequence.length];
        for (int later = index + 1; later < sequence.length; later++) {
            boolean apart = later - index <= reach && relations.get(pair(index, later));
            int allowed = relations.get(pair(index, later) + 1) ? Digits.of(digit) : apart ? ~Digits.of(digit) : -1;
            open[later] = state.open[later] & allowed;
            if (open[later] == 0) {
                return null;
            }
        }
        for (int again = index + 1; again < end && own != Automaton.REJECT; again++) {
            own = automaton.next(own, again, Digits.first(open[again]));
            open[again] = 0;
        }
        if (own == Automaton.REJECT || (end == sequence.length && !automaton.accepts(own))) {
            return null;
        }
        return new State(end == sequence.length ? 0 : own, open);
    }

    private int pair(int earlier, int later) {
        return 2 * (earlier * sequence.length + later);
    }

    private static final class State {
        final long own;
        final int[] open;

        State(long own, int[] open) {
            this.own = own;
            this.open = open;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof State that && own == that.own && Arrays.equals(open, that.open);
        }

        @Override
        public int hashCode() {
            return Long.hashCode(own * 0x9E3779B97F4A7C15L) + Arrays.hashCode(open);
        }
    }
}
