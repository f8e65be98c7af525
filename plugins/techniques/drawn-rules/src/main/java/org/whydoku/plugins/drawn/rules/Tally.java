package org.whydoku.plugins.drawn.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.whydoku.api.constraint.Diagram;
import org.whydoku.api.proof.Total;

/** A total while it is being added up: the factors so far, and how often they count each cell. */
final class Tally {
    final int[] weights;

    private final Rules rules;
    private final int[] houseFactors;
    private final int[] diagramFactors;
    private int emptyCounted;

    Tally(Rules rules, int[] houses) {
        this.rules = rules;
        weights = new int[rules.geometry.cellCount()];
        houseFactors = houses.clone();
        diagramFactors = new int[rules.geometry.diagramCount()];
        for (int house = 0; house < houses.length; house++) {
            for (int index = 0; houses[house] != 0 && index < rules.geometry.size(); index++) {
                count(rules.geometry.cellAt(house, index), houses[house]);
            }
        }
    }

    private Tally(Tally other) {
        rules = other.rules;
        weights = other.weights.clone();
        houseFactors = other.houseFactors.clone();
        diagramFactors = other.diagramFactors.clone();
        for (int cell = 0; cell < weights.length; cell++) {
            emptyCounted += weights[cell] != 0 && rules.isEmpty(cell) ? Math.abs(weights[cell]) : 0;
        }
    }

    /** Returns a copy, whose {@link #size} goes by the cells that are empty now. */
    Tally copy() {
        return new Tally(this);
    }

    /** Returns how many empty cells it counts, each as often as it does. */
    int size() {
        return emptyCounted;
    }

    int factorOf(int diagram) {
        return diagramFactors[diagram];
    }

    Tally add(int number, int factor) {
        Diagram diagram = rules.geometry.diagram(number);
        diagramFactors[number] += factor;
        for (int layer = 0; layer < diagram.length(); layer++) {
            count(diagram.cell(layer), factor * diagram.weight(layer));
        }
        return this;
    }

    Tally add(Tally other, int factor) {
        Arrays.setAll(houseFactors, house -> houseFactors[house] + factor * other.houseFactors[house]);
        Arrays.setAll(diagramFactors, diagram -> diagramFactors[diagram] + factor * other.diagramFactors[diagram]);
        for (int cell = 0; cell < weights.length; cell++) {
            count(cell, factor * other.weights[cell]);
        }
        return this;
    }

    /** Returns how many of a diagram's cells would cancel if it were added; {@code emptyOnly} leaves out filled cells. */
    int cancelled(int number, int factor, boolean emptyOnly) {
        Diagram diagram = rules.geometry.diagram(number);
        int count = 0;
        for (int layer = 0; layer < diagram.length(); layer++) {
            int cell = diagram.cell(layer);
            boolean cancels = weights[cell] * factor * diagram.weight(layer) < 0;
            count += cancels && (!emptyOnly || rules.isEmpty(cell)) ? 1 : 0;
        }
        return count;
    }

    /** Returns by how much adding a diagram would change the {@link #size}. */
    int change(int number, int factor) {
        int before = emptyCounted;
        int after = add(number, factor).emptyCounted;
        add(number, -factor);
        return after - before;
    }

    int[] emptyCells() {
        return IntStream.range(0, weights.length)
                .filter(cell -> weights[cell] != 0 && rules.isEmpty(cell))
                .toArray();
    }

    /** Returns whether it sets houses against constraints, and so says something that neither says alone. */
    boolean isDerived() {
        return Arrays.stream(houseFactors).anyMatch(factor -> factor != 0)
                && Arrays.stream(diagramFactors).anyMatch(factor -> factor != 0);
    }

    /** Is equal for totals that say the same of the empty cells. */
    List<Integer> signature() {
        int[] cells = emptyCells();
        List<Integer> signature = new ArrayList<>();
        for (int cell : cells) {
            signature.add(cell);
            signature.add(weights[cell] * Integer.signum(weights[cells[0]]));
        }
        return signature;
    }

    Total toTotal() {
        int[] houses = IntStream.range(0, houseFactors.length)
                .filter(house -> houseFactors[house] != 0)
                .toArray();
        int[] diagrams = IntStream.range(0, diagramFactors.length)
                .filter(each -> diagramFactors[each] != 0)
                .toArray();
        return Total.of(
                houses,
                Arrays.stream(houses).map(house -> houseFactors[house]).toArray(),
                diagrams,
                Arrays.stream(diagrams).map(diagram -> diagramFactors[diagram]).toArray());
    }

    private void count(int cell, int weight) {
        if (rules.isEmpty(cell)) {
            emptyCounted += Math.abs(weights[cell] + weight) - Math.abs(weights[cell]);
        }
        weights[cell] += weight;
    }
}
