package org.whydoku.api.constraint;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;

/**
 * The fillings that a rule allows in some cells, as a layered decision diagram. Immutable.
 *
 * <p>There is a layer of edges for each cell, and a filling is a path from node 0 to the last node. Nodes and edges are
 * numbered layer by layer, edges by their tail. Every node is on a path, and no two edges of a node share a digit. Where
 * that keeps it small, the diagram also leaves out the fillings in which peers agree.
 */
public final class Diagram {
    /** The most edges that a diagram may have. */
    public static final int MAX_EDGES = 250_000;

    private final int[] cells;
    private final Table table;
    private final int[] weights;
    private final int total;

    Diagram(int[] cells, Table table, int[] weights, int total) {
        this.cells = cells;
        this.table = table;
        this.weights = weights;
        this.total = total;
    }

    /**
     * Rebuilds a diagram that was stored.
     *
     * @param firstEdge for each layer the number of its first edge, and then the number of edges
     * @param weights those of its {@link #hasEquation equation}, or none
     * @throws IllegalArgumentException if this is no diagram, or its fillings do not all have one weighted total
     */
    public static Diagram of(int[] cells, int[] firstEdge, int[] from, int[] to, int[] digits, int[] weights) {
        int edges = from.length;
        boolean sized = cells.length > 0
                && firstEdge.length == cells.length + 1
                && firstEdge[0] == 0
                && firstEdge[cells.length] == edges
                && to.length == edges
                && digits.length == edges
                && edges <= MAX_EDGES
                && (weights.length == 0 || weights.length == cells.length)
                && Arrays.stream(cells).distinct().count() == cells.length;
        for (int layer = 0; sized && layer < cells.length; layer++) {
            sized = firstEdge[layer] < firstEdge[layer + 1];
        }
        Table table = new Table(firstEdge.clone(), from.clone(), to.clone(), digits.clone());
        if (!sized || !table.isLayered()) {
            throw new IllegalArgumentException("is not a layered diagram of at most " + MAX_EDGES + " edges");
        }
        return new Diagram(cells.clone(), table, weights.clone(), weights.length == 0 ? 0 : totalOf(table, weights));
    }

    /**
     * Returns the fillings in which the digits, each times its weight, make a total: for techniques that derive one.
     *
     * @return null if there is no such filling
     * @throws IllegalArgumentException if the diagram would be too large
     */
    public static @Nullable Diagram ofTotal(Geometry grid, int[] cells, int[] weights, int total) {
        return new Unroller(grid.size(), cells.clone(), grid::sees).unrollTotal(weights, total);
    }

    /**
     * Returns the other fillings of its cells, but for some in which peers of the grid agree.
     *
     * @return null if there is no other
     * @throws IllegalArgumentException if the diagram would be too large
     */
    public @Nullable Diagram complement(Geometry grid) {
        Automaton own = table.asAutomaton();
        return new Unroller(grid.size(), cells, grid::sees).unroll((node, layer, digit) -> {
            long next = own.next(node, layer, digit);
            return layer + 1 == cells.length && next != Table.OFF ? Automaton.REJECT : next;
        });
    }

    /** Returns whether both have the same cells and equation, and differ at most in fillings in which peers agree. */
    boolean allowsTheSameAs(Diagram other, int size, Unroller.Peers peers) {
        if (!Arrays.equals(cells, other.cells) || !Arrays.equals(weights, other.weights) || total != other.total) {
            return false;
        }
        return table.equals(other.table)
                || new Unroller(size, cells, peers)
                        .showsEmpty(new Disagreement(table.asAutomaton(), other.table.asAutomaton()));
    }

    /** Returns the number of cells, which is the number of layers. */
    public int length() {
        return cells.length;
    }

    /** Returns the cell of a layer. No cell has two. */
    public int cell(int layer) {
        return cells[layer];
    }

    /** Returns a copy of the cells, layer by layer. */
    public int[] cells() {
        return cells.clone();
    }

    /** Returns the number of nodes. */
    public int nodeCount() {
        return table.nodeCount;
    }

    /** Returns the number of edges. */
    public int edgeCount() {
        return table.from.length;
    }

    /** Returns the number of a layer's first edge; for {@link #length}, the number of edges. */
    public int firstEdge(int layer) {
        return table.firstEdge[layer];
    }

    /** Returns the node at an edge's tail. */
    public int from(int edge) {
        return table.from[edge];
    }

    /** Returns the node at an edge's head. */
    public int to(int edge) {
        return table.to[edge];
    }

    /** Returns the {@link Digits} that lead along an edge. */
    public int digits(int edge) {
        return table.digits[edge];
    }

    /** Returns whether, in every filling, the digits times their {@link #weight}s make the {@link #total}. */
    public boolean hasEquation() {
        return weights.length > 0;
    }

    /** Returns how often the equation counts a layer's digit. It may be negative. */
    public int weight(int layer) {
        return weights[layer];
    }

    /** Returns the right side of the equation. */
    public int total() {
        return total;
    }

    /** Returns whether there is a filling, given the {@link Digits} of each cell of the grid. */
    public boolean canBeFilled(int[] candidates) {
        return canBeFilled(candidates, new byte[table.nodeCount]);
    }

    /**
     * Does as {@link #canBeFilled(int[])}, and allocates nothing.
     *
     * @param leadsOn at least {@link #nodeCount} long; receives 1 for each node that leads on to the end, else 0
     */
    public boolean canBeFilled(int[] candidates, byte[] leadsOn) {
        Arrays.fill(leadsOn, 0, table.nodeCount, (byte) 0);
        leadsOn[table.nodeCount - 1] = 1;
        for (int layer = cells.length - 1; layer >= 0; layer--) {
            int live = candidates[cells[layer]];
            for (int edge = table.firstEdge[layer]; edge < table.firstEdge[layer + 1]; edge++) {
                if ((table.digits[edge] & live) != 0) {
                    leadsOn[table.from[edge]] |= leadsOn[table.to[edge]];
                }
            }
        }
        return leadsOn[0] != 0;
    }

    /** Returns the fillings, or {@code limit} of them, in rising order; each as the digit of each layer. */
    public List<int[]> fillings(int[] candidates, int limit) {
        return new Paths(this, table.firstEdgeOfNodes(), candidates).first(limit);
    }

    /**
     * Returns each set of {@link Digits} that a filling puts in the cells that count, ordered as players list them; none
     * if there are more than a few thousand.
     */
    public int[] combinations(int[] candidates, IntPredicate counts) {
        return new Paths(this, table.firstEdgeOfNodes(), candidates).digitSets(counts);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Diagram that
                && Arrays.equals(cells, that.cells)
                && Arrays.equals(weights, that.weights)
                && table.equals(that.table);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cells) * 31 + table.hashCode();
    }

    /** If all fillings have one total, then all paths to a node have one, and that is what is checked. */
    private static int totalOf(Table table, int[] weights) {
        long[] sums = new long[table.nodeCount];
        Arrays.fill(sums, 1, sums.length, Long.MIN_VALUE);
        for (int layer = 0; layer < weights.length; layer++) {
            for (int edge = table.firstEdge[layer]; edge < table.firstEdge[layer + 1]; edge++) {
                for (int digit : Digits.toArray(table.digits[edge])) {
                    long sum = sums[table.from[edge]] + (long) weights[layer] * digit;
                    long known = sums[table.to[edge]];
                    if (Math.abs((long) weights[layer]) > WeightedTotal.MAX_WEIGHT
                            || (known != Long.MIN_VALUE && known != sum)) {
                        throw new IllegalArgumentException("has an equation that its fillings do not meet");
                    }
                    sums[table.to[edge]] = sum;
                }
            }
        }
        return (int) sums[table.nodeCount - 1];
    }
}
