package org.whydoku.api.proof;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.constraint.Diagram;
import org.whydoku.api.grid.Geometry;

/**
 * An equation that follows from others: so many times the totals of some houses, and so many times the equations of some
 * diagrams. "Rows 1 and 2, less the cages inside them" has the factor 1 for each row and -1 for each cage. Immutable.
 */
public final class Total {
    /** The largest factor, with either sign. */
    public static final int MAX_FACTOR = 100;

    private final int[] houses;
    private final int[] houseFactors;
    private final int[] diagrams;
    private final int[] diagramFactors;

    private Total(int[] houses, int[] houseFactors, int[] diagrams, int[] diagramFactors) {
        this.houses = houses;
        this.houseFactors = houseFactors;
        this.diagrams = diagrams;
        this.diagramFactors = diagramFactors;
    }

    /** Combines houses and {@link Geometry#diagram diagrams} that have an equation, each with the factor at its index. */
    public static Total of(int[] houses, int[] houseFactors, int[] diagrams, int[] diagramFactors) {
        if (houses.length != houseFactors.length || diagrams.length != diagramFactors.length) {
            throw new IllegalArgumentException("each house and each diagram needs a factor");
        }
        return new Total(houses.clone(), houseFactors.clone(), diagrams.clone(), diagramFactors.clone());
    }

    /** Returns a copy of the houses. */
    public int[] houses() {
        return houses.clone();
    }

    /** Returns a copy of the factor of each house. */
    public int[] houseFactors() {
        return houseFactors.clone();
    }

    /** Returns a copy of the numbers of the diagrams. */
    public int[] diagrams() {
        return diagrams.clone();
    }

    /** Returns a copy of the factor of each diagram. */
    public int[] diagramFactors() {
        return diagramFactors.clone();
    }

    /** Returns how often the equation counts each cell of the grid. Most cancel out to 0. */
    public long[] weights(Geometry geometry) {
        long[] weights = new long[geometry.cellCount()];
        for (int term = 0; term < houses.length; term++) {
            for (int index = 0; index < geometry.size(); index++) {
                weights[geometry.cellAt(houses[term], index)] += houseFactors[term];
            }
        }
        for (int term = 0; term < diagrams.length; term++) {
            Diagram diagram = geometry.diagram(diagrams[term]);
            for (int layer = 0; layer < diagram.length(); layer++) {
                weights[diagram.cell(layer)] += (long) diagramFactors[term] * diagram.weight(layer);
            }
        }
        return weights;
    }

    /** Returns what the digits, each times its {@link #weights weight}, add up to. */
    public long value(Geometry geometry) {
        long value = 0;
        for (int factor : houseFactors) {
            value += (long) factor * geometry.size() * (geometry.size() + 1) / 2;
        }
        for (int term = 0; term < diagrams.length; term++) {
            value += (long) diagramFactors[term]
                    * geometry.diagram(diagrams[term]).total();
        }
        return value;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Total that
                && Arrays.equals(houses, that.houses)
                && Arrays.equals(houseFactors, that.houseFactors)
                && Arrays.equals(diagrams, that.diagrams)
                && Arrays.equals(diagramFactors, that.diagramFactors);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(houses) * 31 + Arrays.hashCode(diagrams);
    }
}
