package org.whydoku.api.constraint;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import org.whydoku.api.grid.Digits;

/** The paths through a diagram that use only some candidates. */
final class Paths {
    private static final int MAX_SETS = 20_000;

    private final Diagram diagram;
    private final int[] live;
    private final byte[] leadsOn;
    private final int[] firstEdgeOf;

    Paths(Diagram diagram, int[] firstEdgeOf, int[] candidates) {
        this.diagram = diagram;
        this.firstEdgeOf = firstEdgeOf;
        live = new int[diagram.length()];
        Arrays.setAll(live, layer -> candidates[diagram.cell(layer)]);
        leadsOn = new byte[diagram.nodeCount()];
        diagram.canBeFilled(candidates, leadsOn);
    }

    List<int[]> first(int limit) {
        List<int[]> found = new ArrayList<>();
        extend(0, 0, new int[live.length], found, limit);
        found.sort(Arrays::compare);
        return found;
    }

    int[] digitSets(IntPredicate counts) {
        Map<Integer, Set<Integer>> setsAt = new HashMap<>(Map.of(0, Set.of(0)));
        int listed = 0;
        for (int layer = 0; layer < live.length && listed <= MAX_SETS; layer++) {
            int counted = counts.test(diagram.cell(layer)) ? -1 : 0;
            for (int edge = diagram.firstEdge(layer); edge < diagram.firstEdge(layer + 1); edge++) {
                for (int digit : Digits.toArray(listed <= MAX_SETS ? digits(layer, edge) : 0)) {
                    Set<Integer> grown = setsAt.computeIfAbsent(diagram.to(edge), node -> new HashSet<>());
                    for (int set : setsAt.getOrDefault(diagram.from(edge), Set.of())) {
                        listed += grown.add(set | (Digits.of(digit) & counted)) ? 1 : 0;
                    }
                }
            }
        }
        Set<Integer> sets = listed > MAX_SETS ? Set.of() : setsAt.getOrDefault(leadsOn.length - 1, Set.of());
        return sets.stream()
                .sorted(Comparator.comparing(Digits::text))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    private void extend(int layer, int node, int[] filling, List<int[]> found, int limit) {
        if (layer == live.length) {
            found.add(filling.clone());
            return;
        }
        for (int edge = firstEdgeOf[node]; edge < firstEdgeOf[node + 1]; edge++) {
            for (int rest = digits(layer, edge); rest != 0 && found.size() < limit; rest &= rest - 1) {
                filling[layer] = Digits.first(rest);
                extend(layer + 1, diagram.to(edge), filling, found, limit);
            }
        }
    }

    /** Returns the live digits of an edge, if it leads on to the end. */
    private int digits(int layer, int edge) {
        return leadsOn[diagram.to(edge)] != 0 ? diagram.digits(edge) & live[layer] : 0;
    }
}
