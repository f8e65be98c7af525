package org.whydoku.plugins.pictures.read;

import java.util.ArrayList;
import java.util.List;

/** The side that two cells share. The second cell is to the right of the first, or below it. */
record Border(int first, int second) {

    static List<Border> all(int size) {
        List<Border> borders = new ArrayList<>();
        for (int cell = 0; cell < size * size; cell++) {
            if (cell % size + 1 < size) {
                borders.add(new Border(cell, cell + 1));
            }
            if (cell + size < size * size) {
                borders.add(new Border(cell, cell + size));
            }
        }
        return borders;
    }

    boolean isUpright() {
        return second == first + 1;
    }
}
