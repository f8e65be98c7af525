package org.whydoku.plugins.serating.chains;

import org.whydoku.plugins.serating.grid.Grid;
import org.whydoku.plugins.serating.grid.IntList;
import org.whydoku.plugins.serating.grid.Marks;
import org.whydoku.plugins.serating.grid.Shape;
import org.whydoku.plugins.serating.patterns.Cover;
import org.whydoku.plugins.serating.patterns.Intersections;

/**
 * Finds the patterns that have appeared inside a branch. A new pattern has a truth that has just lost a candidate, so
 * only those truths are looked at. An instance is packed into an int that sorts in the scale's order.
 */
final class PatternWatch {
    static final int RULES = 4;

    private static final int INTERSECTION = 0;
    private static final int HIDDEN_PAIR = 1;
    private static final int NAKED_PAIR = 2;
    private static final int CELLS_FOR_A_PAIR = 4;
    private static final int BYTE = 0xff;

    private final Shape shape;
    private final int[] scanRank;
    private final Marks isTouched;
    private final IntList touchedCells = new IntList();
    private final IntList touchedHouses = new IntList();
    private final IntList instances = new IntList();

    PatternWatch(Shape shape) {
        this.shape = shape;
        isTouched = new Marks(shape.truthCount);
        scanRank = new int[shape.scanOrder.length];
        for (int rank = 0; rank < scanRank.length; rank++) {
            scanRank[shape.scanOrder[rank]] = rank;
        }
    }

    void forget() {
        isTouched.clear();
        touchedCells.clear();
        touchedHouses.clear();
    }

    void noteRemoval(int candidate) {
        if (isTouched.add(shape.cell(candidate))) {
            touchedCells.add(shape.cell(candidate));
        }
        for (int at = shape.firstSlot[candidate] + 1; at < shape.firstSlot[candidate + 1]; at++) {
            int truth = Shape.truthOf(shape.slots[at]);
            if (isTouched.add(truth)) {
                touchedHouses.add(truth);
            }
        }
    }

    /** Lists a rule's instances that remove something. The rules are intersections, hidden and naked pairs, X-Wings. */
    IntList find(Grid grid, int rule) {
        instances.clear();
        IntList touched = rule == NAKED_PAIR ? touchedCells : touchedHouses;
        int kept = 0;
        for (int index = 0; index < touched.size(); index++) {
            int truth = touched.get(index);
            int count = grid.count(truth);
            if (count >= 2) {
                touched.set(kept++, truth);
                if (rule == INTERSECTION) {
                    Intersections.addInstances(grid, truth, instances);
                } else if (count == 2) {
                    addPairs(grid, rule, truth);
                }
            }
        }
        touched.truncate(kept);
        instances.sortDistinct();
        return instances;
    }

    Cover cover(Grid grid, int rule, int instance) {
        if (rule == INTERSECTION) {
            return Intersections.cover(shape, instance);
        }
        int group = instance >> 24;
        int members = 1 << (instance >> 16 & BYTE) | 1 << (instance >> 8 & BYTE);
        return switch (rule) {
            case HIDDEN_PAIR -> Cover.hiddenSet(grid, shape.scanOrder[group], members);
            case NAKED_PAIR -> Cover.nakedSet(grid, shape.scanOrder[group], members);
            default -> Cover.fish(grid, group == 0 ? shape.size : 0, members, instance & BYTE);
        };
    }

    private void addPairs(Grid grid, int rule, int truth) {
        switch (rule) {
            case HIDDEN_PAIR -> addHiddenPairs(grid, truth);
            case NAKED_PAIR -> addNakedPairs(grid, truth);
            default -> addXWings(grid, truth);
        }
    }

    private void addHiddenPairs(Grid grid, int truth) {
        int house = shape.house(truth);
        int places = grid.masks[truth];
        int one = grid.masks[shape.firstCell(house, places)];
        int two = grid.masks[shape.firstCell(house, places & (places - 1))];
        if (Integer.bitCount(one | two) <= 2 || grid.emptyCells[house] <= CELLS_FOR_A_PAIR) {
            return;
        }
        int digit = shape.truthDigit(truth);
        for (int rest = one & two & ~(1 << digit); rest != 0; rest &= rest - 1) {
            int other = Integer.numberOfTrailingZeros(rest);
            if (grid.places(house, other) == places) {
                addPair(scanRank[house], digit, other, 0);
            }
        }
    }

    private void addNakedPairs(Grid grid, int cell) {
        int digits = grid.masks[cell];
        for (int index = 0; index < shape.geometry.houseCountOf(cell); index++) {
            int house = shape.geometry.houseOf(cell, index);
            int one = grid.places(house, Integer.numberOfTrailingZeros(digits));
            int two = grid.places(house, Integer.numberOfTrailingZeros(digits & (digits - 1)));
            if (Integer.bitCount(one | two) <= 2 || grid.emptyCells[house] < CELLS_FOR_A_PAIR) {
                continue;
            }
            int place = shape.geometry.indexIn(house, cell);
            for (int rest = one & two & ~(1 << place); rest != 0; rest &= rest - 1) {
                if (grid.masks[shape.firstCell(house, rest)] == digits) {
                    addPair(scanRank[house], place, Integer.numberOfTrailingZeros(rest), 0);
                }
            }
        }
    }

    private void addXWings(Grid grid, int truth) {
        int house = shape.house(truth);
        if (!shape.isLine(house)) {
            return;
        }
        int bases = shape.isRow(house) ? 0 : shape.size;
        int covers = shape.size - bases;
        int digit = shape.truthDigit(truth);
        int places = grid.masks[truth];
        int one = grid.places(covers + Integer.numberOfTrailingZeros(places), digit);
        int two = grid.places(covers + Integer.numberOfTrailingZeros(places & (places - 1)), digit);
        int others = Integer.bitCount(one | two) <= 2 ? 0 : one & two & ~(1 << (house - bases));
        for (; others != 0; others &= others - 1) {
            int other = Integer.numberOfTrailingZeros(others);
            if (grid.places(bases + other, digit) == places) {
                addPair(shape.isRow(house) ? 1 : 0, house - bases, other, digit);
            }
        }
    }

    private void addPair(int group, int one, int other, int digit) {
        instances.add(group << 24 | Math.max(one, other) << 16 | Math.min(one, other) << 8 | digit);
    }
}
