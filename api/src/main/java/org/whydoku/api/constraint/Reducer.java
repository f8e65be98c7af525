package org.whydoku.api.constraint;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes the smallest diagram of listed states: drops the dead ends, and joins states that have the same future. */
final class Reducer {
    private final int size;
    private final int layers;
    /** For each layer and each of its nodes: the node of the next layer by digit, or -1. */
    private final List<List<int[]>> nodes = new ArrayList<>();

    /** {@code heads} has, for each layer, the next state by state and digit, or -1. All of the last lead to state 0. */
    Reducer(int size, int[][] heads) {
        this.size = size;
        layers = heads.length;
        int[] nodeOfState = {0};
        for (int layer = layers - 1; layer >= 0; layer--) {
            nodes.add(0, new ArrayList<>());
            nodeOfState = join(heads[layer], nodeOfState, nodes.get(0));
        }
    }

    Table table() {
        int most = 0;
        for (List<int[]> layer : nodes) {
            most += layer.size() * size;
        }
        int[] firstEdge = new int[layers + 1];
        int[] from = new int[most];
        int[] to = new int[most];
        int[] digits = new int[most];
        int edges = 0;
        int node = 0;
        for (int layer = 0; layer < layers; layer++) {
            int nextLayer = node + nodes.get(layer).size();
            for (int[] heads : nodes.get(layer)) {
                int first = edges;
                for (int digit = 0; digit < size; digit++) {
                    if (heads[digit] >= 0) {
                        int edge = first;
                        while (edge < edges && to[edge] != nextLayer + heads[digit]) {
                            edge++;
                        }
                        edges = Math.max(edges, edge + 1);
                        from[edge] = node;
                        to[edge] = nextLayer + heads[digit];
                        digits[edge] |= 1 << digit;
                    }
                }
                node++;
            }
            firstEdge[layer + 1] = edges;
        }
        return new Table(firstEdge, Arrays.copyOf(from, edges), Arrays.copyOf(to, edges), Arrays.copyOf(digits, edges));
    }

    private int[] join(int[] heads, int[] nodeOfNextState, List<int[]> joined) {
        Map<IntBuffer, Integer> numbers = new HashMap<>();
        int[] nodeOfState = new int[heads.length / size];
        for (int state = 0; state < nodeOfState.length; state++) {
            int[] future = new int[size];
            boolean leadsOn = false;
            for (int digit = 0; digit < size; digit++) {
                int head = heads[state * size + digit];
                future[digit] = head < 0 ? -1 : nodeOfNextState[head];
                leadsOn |= future[digit] >= 0;
            }
            Integer known = leadsOn ? numbers.putIfAbsent(IntBuffer.wrap(future), joined.size()) : Integer.valueOf(-1);
            nodeOfState[state] = known == null ? joined.size() : known;
            if (known == null) {
                joined.add(future);
            }
        }
        return nodeOfState;
    }
}
