package org.whydoku.plugins.serating.chains;

import org.whydoku.plugins.serating.grid.Grid;
import org.whydoku.plugins.serating.grid.Shape;

/** Remembers the places that each digit had when Nishio last found nothing. Most steps change only one digit. */
final class FruitlessDigits {
    private final Shape shape;
    private final int[] placesInRows;

    FruitlessDigits(Shape shape) {
        this.shape = shape;
        placesInRows = new int[shape.size * shape.size];
    }

    /** Returns a bit for each digit whose places are not those remembered. */
    int changed(Grid grid) {
        int digits = 0;
        for (int digit = 0; digit < shape.size; digit++) {
            for (int row = 0; row < shape.size; row++) {
                digits |= placesInRows[digit * shape.size + row] == grid.places(row, digit) ? 0 : 1 << digit;
            }
        }
        return digits;
    }

    void remember(Grid grid) {
        for (int digit = 0; digit < shape.size; digit++) {
            for (int row = 0; row < shape.size; row++) {
                placesInRows[digit * shape.size + row] = grid.places(row, digit);
            }
        }
    }
}
