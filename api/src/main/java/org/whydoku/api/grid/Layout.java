package org.whydoku.api.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What tells one geometry from another, and the houses and peers that follow from it. */
record Layout(int size, int boxHeight, int boxWidth, List<Integer> regions, List<String> rules) {

    /** Returns the height of the usual box, or 0 for a prime size. */
    static int usualBoxHeight(int size) {
        for (int height = (int) Math.sqrt(size); height > 1; height--) {
            if (size % height == 0) {
                return height;
            }
        }
        return 0;
    }

    List<House> houses() {
        List<House> houses = new ArrayList<>();
        for (int row = 0; row < size; row++) {
            houses.add(new House(House.ROW, row + 1, rectangle(row, 0, 1, size)));
        }
        for (int column = 0; column < size; column++) {
            houses.add(new House(House.COLUMN, column + 1, rectangle(0, column, size, 1)));
        }
        if (boxHeight > 0) {
            addTiles(houses, House.BOX, boxHeight, boxWidth, 0);
        }
        if (!regions.isEmpty()) {
            int[] regionOf = new int[size * size];
            Arrays.setAll(regionOf, regions::get);
            addPartition(houses, House.REGION, regionOf);
        }
        addVariantHouses(houses);
        return houses;
    }

    /** Adds the house of cells that a constraint keeps distinct, unless it is there already. */
    void addHouse(List<House> houses, int[] cells) {
        int extras = 0;
        for (House house : houses) {
            if (Arrays.equals(house.cells, cells)) {
                return;
            }
            extras += house.kind().equals(House.EXTRA) ? 1 : 0;
        }
        int diagonal =
                Arrays.equals(cells, line(0, size + 1)) ? 1 : Arrays.equals(cells, line(size - 1, size - 1)) ? 2 : 0;
        houses.add(
                diagonal > 0 ? new House(House.DIAGONAL, diagonal, cells) : new House(House.EXTRA, extras + 1, cells));
    }

    /** Returns whether a rule other than a house keeps the two cells apart. */
    boolean leaps(int first, int second) {
        int rows = Math.abs(first / size - second / size);
        int columns = Math.abs(first % size - second % size);
        return (rows * columns == 2 && rules.contains(Rules.ANTIKNIGHT))
                || (rows * columns == 1 && rules.contains(Rules.ANTIKING));
    }

    private void addVariantHouses(List<House> houses) {
        if (rules.contains(Rules.DIAGONAL)) {
            houses.add(new House(House.DIAGONAL, 1, line(0, size + 1)));
            houses.add(new House(House.DIAGONAL, 2, line(size - 1, size - 1)));
        }
        int height = boxHeight > 0 ? boxHeight : usualBoxHeight(size);
        if (rules.contains(Rules.WINDOKU)) {
            addTiles(houses, House.WINDOW, height, size / height, 1);
        }
        if (rules.contains(Rules.DISJOINT)) {
            int width = size / height;
            int[] placeOf = new int[size * size];
            for (int cell = 0; cell < placeOf.length; cell++) {
                placeOf[cell] = cell / size % height * width + cell % size % width;
            }
            addPartition(houses, House.GROUP, placeOf);
        }
    }

    private void addTiles(List<House> houses, String kind, int height, int width, int gap) {
        int number = 0;
        for (int top = gap; top + height <= size; top += height + gap) {
            for (int left = gap; left + width <= size; left += width + gap) {
                houses.add(new House(kind, ++number, rectangle(top, left, height, width)));
            }
        }
    }

    private void addPartition(List<House> houses, String kind, int[] partOf) {
        int[][] parts = new int[size][size];
        int[] filled = new int[size];
        for (int cell = 0; cell < partOf.length; cell++) {
            parts[partOf[cell]][filled[partOf[cell]]++] = cell;
        }
        for (int part = 0; part < size; part++) {
            houses.add(new House(kind, part + 1, parts[part]));
        }
    }

    private int[] rectangle(int top, int left, int height, int width) {
        int[] cells = new int[size];
        for (int index = 0; index < height * width; index++) {
            cells[index] = (top + index / width) * size + left + index % width;
        }
        return cells;
    }

    private int[] line(int start, int stride) {
        int[] cells = new int[size];
        for (int index = 0; index < size; index++) {
            cells[index] = start + index * stride;
        }
        return cells;
    }
}
