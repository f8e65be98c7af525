package org.whydoku.api.constraint;

import java.util.Arrays;

/** Makes the smallest diagram of listed states: drops the dead ends, and joins states that have the same future. */
final class Reducer {
    private final int size;
    private final int layers;
    /** For each layer and each of its nodes: the node of the next layer by digit, or -1. */
    private final Rows[] nodes;

    /** {@code heads} has, for each layer, the next state by state and digit, or -1. All of the last lead to state 0. */
    Reducer(int size, int[][] heads) {
        this.size = size;
        layers = heads.length;
        nodes = new Rows[layers];
        int[] nodeOfState = {0};
        for (int layer = layers - 1; layer >= 0; layer--) {
            nodes[layer] = new Rows(size);
            nodeOfState = join(heads[layer], nodeOfState, nodes[layer]);
        }
    }

    Table table() {
        int most = 0;
        for (Rows layer : nodes) {
            most += layer.count() * size;
        }
        int[] firstEdge = new int[layers + 1];
        int[] from = new int[most];
        int[] to = new int[most];
        int[] digits = new int[most];
        int edges = 0;
        int node = 0;
        for (int layer = 0; layer < layers; layer++) {
            int nextLayer = node + nodes[layer].count();
            for (int row = 0; row < nodes[layer].count(); row++) {
                int first = edges;
                for (int digit = 0; digit < size; digit++) {
                    int head = nodes[layer].get(row, digit);
                    if (head >= 0) {
                        int edge = first;
                        while (edge < edges && to[edge] != nextLayer + head) {
                            edge++;
                        }
                        edges = Math.max(edges, edge + 1);
                        from[edge] = node;
                        to[edge] = nextLayer + head;
                        digits[edge] |= 1 << digit;
                    }
                }
                node++;
            }
            firstEdge[layer + 1] = edges;
        }
        return new Table(firstEdge, Arrays.copyOf(from, edges), Arrays.copyOf(to, edges), Arrays.copyOf(digits, edges));
    }

    private int[] join(int[] heads, int[] nodeOfNextState, Rows joined) {
        int[] future = new int[size];
        int[] nodeOfState = new int[heads.length / size];
        for (int state = 0; state < nodeOfState.length; state++) {
            boolean leadsOn = false;
            for (int digit = 0; digit < size; digit++) {
                int head = heads[state * size + digit];
                future[digit] = head < 0 ? -1 : nodeOfNextState[head];
                leadsOn |= future[digit] >= 0;
            }
            nodeOfState[state] = leadsOn ? joined.numberOf(future) : -1;
        }
        return nodeOfState;
    }
}
