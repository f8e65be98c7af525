package org.whydoku.search.rules;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.constraint.Diagram;
import org.whydoku.api.grid.Geometry;

/** An equation: the digits of some cells, each times its weight, make a sum. Its arrays are never changed. */
final class Total {
    private final int[] cells;
    private final int[] weights;
    private final int sum;

    private Total(int[] cells, int[] weights, int sum) {
        this.cells = cells;
        this.weights = weights;
        this.sum = sum;
    }

    /** Takes a weight for each cell of the grid. Equal equations come out equal, whichever side they were written on. */
    static Total of(int[] weightOfCell, int sum) {
        int[] cells = new int[weightOfCell.length];
        int[] weights = new int[weightOfCell.length];
        int count = 0;
        int sign = 0;
        for (int cell = 0; cell < weightOfCell.length; cell++) {
            if (weightOfCell[cell] != 0) {
                sign = sign == 0 ? Integer.signum(weightOfCell[cell]) : sign;
                cells[count] = cell;
                weights[count++] = sign * weightOfCell[cell];
            }
        }
        return new Total(Arrays.copyOf(cells, count), Arrays.copyOf(weights, count), sign < 0 ? -sum : sum);
    }

    static Total of(Diagram diagram, Geometry geometry) {
        int[] weightOfCell = new int[geometry.cellCount()];
        for (int layer = 0; layer < diagram.length(); layer++) {
            weightOfCell[diagram.cell(layer)] = diagram.weight(layer);
        }
        return of(weightOfCell, diagram.total());
    }

    static Total ofHouse(int house, Geometry geometry) {
        int size = geometry.size();
        int[] weightOfCell = new int[geometry.cellCount()];
        for (int index = 0; index < size; index++) {
            weightOfCell[geometry.cellAt(house, index)] = 1;
        }
        return of(weightOfCell, size * (size + 1) / 2);
    }

    int[] cells() {
        return cells;
    }

    int[] weights() {
        return weights;
    }

    int sum() {
        return sum;
    }

    int length() {
        return cells.length;
    }

    /** Returns the least that the left side can be, if digits may repeat. */
    int least(int size) {
        int least = 0;
        for (int weight : weights) {
            least += Math.min(weight, weight * size);
        }
        return least;
    }

    /** Returns whether it is a plain sum of cells that all see each other. */
    boolean isCage(Geometry geometry) {
        for (int index = 0; index < cells.length; index++) {
            for (int earlier = 0; earlier < index; earlier++) {
                if (!geometry.sees(cells[earlier], cells[index])) {
                    return false;
                }
            }
            if (weights[index] != 1) {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Total that
                && sum == that.sum
                && Arrays.equals(cells, that.cells)
                && Arrays.equals(weights, that.weights);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cells) * 31 + sum;
    }
}
