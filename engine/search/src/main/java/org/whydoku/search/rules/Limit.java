package org.whydoku.search.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.whydoku.api.grid.Geometry;

/** One side of a total: the digits of some cells, each times its weight, make at most a sum. */
final class Limit {
    /** Peers that have one weight, and so cannot all take the digit that adds least. */
    static final class Group {
        final int[] cells;
        final int weight;

        Group(int[] cells, int weight) {
            this.cells = cells;
            this.weight = weight;
        }
    }

    private final Geometry geometry;
    private final List<Group> groups = new ArrayList<>();
    private final int[] weightOfCell;
    private final int sum;
    private final int length;

    private Limit(int[] weightOfCell, int sum, Geometry geometry) {
        this.geometry = geometry;
        this.weightOfCell = weightOfCell;
        this.sum = sum;
        int[] cells = new int[weightOfCell.length];
        int count = 0;
        for (int cell = 0; cell < cells.length; cell++) {
            if (weightOfCell[cell] != 0) {
                cells[count++] = cell;
            }
        }
        length = count;
        while (count > 0) {
            count = takeGroup(cells, count);
        }
    }

    /** Returns both sides of a total. */
    static List<Limit> of(Total total, Geometry geometry) {
        int[] above = new int[geometry.cellCount()];
        int[] below = new int[above.length];
        for (int index = 0; index < total.length(); index++) {
            above[total.cells()[index]] = total.weights()[index];
            below[total.cells()[index]] = -total.weights()[index];
        }
        return List.of(new Limit(above, total.sum(), geometry), new Limit(below, -total.sum(), geometry));
    }

    Limit plus(Limit other) {
        int[] both = weightOfCell.clone();
        for (Group group : other.groups) {
            for (int cell : group.cells) {
                both[cell] += group.weight;
            }
        }
        return new Limit(both, sum + other.sum, geometry);
    }

    /** Returns whether two of their peers want the same digits, and no cell is wanted low by one and high by the other. */
    boolean competesWith(Limit other) {
        boolean competes = false;
        for (Group theirs : other.groups) {
            for (int cell : theirs.cells) {
                if (Integer.signum(weightOfCell[cell]) == -Integer.signum(theirs.weight)) {
                    return false;
                }
                for (int index = 0; !competes && index < geometry.peerCount(cell); index++) {
                    competes = weightOfCell[geometry.peer(cell, index)] == theirs.weight;
                }
            }
        }
        return competes;
    }

    List<Group> groups() {
        return groups;
    }

    int sum() {
        return sum;
    }

    int length() {
        return length;
    }

    /** Returns how far the least that the cells can make on an empty grid is below the sum. */
    int room() {
        int room = sum;
        for (Group group : groups) {
            int count = group.cells.length;
            int lowest = count * (count + 1) / 2;
            room -= group.weight * (group.weight > 0 ? lowest : count * (geometry.size() + 1) - lowest);
        }
        return room;
    }

    boolean isSameAs(Limit other) {
        return sum == other.sum && Arrays.equals(weightOfCell, other.weightOfCell);
    }

    /** Makes a group of the most peers that are easy to find among the first cells, and returns how many are left. */
    private int takeGroup(int[] cells, int count) {
        int[] found = new int[geometry.size()];
        int[] largest = {};
        for (int seed = 0; seed + largest.length < count; seed++) {
            int members = 0;
            for (int index = seed; index < count && members < found.length; index++) {
                boolean fits = weightOfCell[cells[index]] == weightOfCell[cells[seed]];
                for (int member = 0; fits && member < members; member++) {
                    fits = geometry.sees(found[member], cells[index]);
                }
                if (fits) {
                    found[members++] = cells[index];
                }
            }
            largest = members > largest.length ? Arrays.copyOf(found, members) : largest;
        }
        groups.add(new Group(largest, weightOfCell[largest[0]]));
        int left = 0;
        for (int index = 0; index < count; index++) {
            if (Arrays.binarySearch(largest, cells[index]) < 0) {
                cells[left++] = cells[index];
            }
        }
        return left;
    }
}
