package org.whydoku.plugins.serating.patterns;

import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Geometry;
import org.whydoku.plugins.serating.grid.Grid;
import org.whydoku.plugins.serating.grid.IntList;
import org.whydoku.plugins.serating.grid.Meter;
import org.whydoku.plugins.serating.grid.Move;
import org.whydoku.toolkit.CellSet;

/** Aligned pair and triple exclusion. An <em>excluder</em> is a peer small enough for the base cells to empty it. */
public final class AlignedExclusion {
    private final Grid grid;
    private final Meter meter;
    private final Geometry geometry;
    private final CellSet[] excludersOf;
    private final CellSet ofPair;
    private final CellSet common;
    private final CellSet thirds;
    private final IntList bases = new IntList();
    private final int[] excluders;
    private int excluderCount;

    // The digits of each base cell that some surviving choice uses.
    private int firstKept;
    private int secondKept;
    private int lastKept;

    public AlignedExclusion(Grid grid, Meter meter) {
        this.grid = grid;
        this.meter = meter;
        geometry = grid.shape.geometry;
        excludersOf = CellSet.array(geometry, geometry.cellCount());
        ofPair = new CellSet(geometry);
        common = new CellSet(geometry);
        thirds = new CellSet(geometry);
        excluders = new int[geometry.cellCount()];
    }

    /** Finds the first exclusion with two or three base cells. */
    public @Nullable Move find(int degree, int value) {
        indexExcluders(degree);
        for (int high = 1; high < bases.size(); high++) {
            meter.spend(high);
            int second = bases.get(high);
            for (int low = 0; low < high; low++) {
                int first = bases.get(low);
                if (ofPair.setAnd(excludersOf[first], excludersOf[second]).count() < 2) {
                    continue;
                }
                Move move = degree == 2 ? pair(first, second, value) : triple(first, second, value);
                if (move != null) {
                    return move;
                }
            }
        }
        return null;
    }

    private void indexExcluders(int degree) {
        bases.clear();
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            excludersOf[cell].clear();
            if (grid.count(cell) >= 2) {
                bases.add(cell);
                for (int index = 0; index < geometry.peerCount(cell); index++) {
                    int peer = geometry.peer(cell, index);
                    if (grid.count(peer) >= 2 && grid.count(peer) <= degree) {
                        excludersOf[cell].add(peer);
                    }
                }
            }
        }
    }

    private @Nullable Move pair(int first, int second, int value) {
        listExcluders(ofPair);
        firstKept = 0;
        lastKept = 0;
        for (int rest = grid.masks[first]; rest != 0; rest &= rest - 1) {
            int digit = Integer.lowestOneBit(rest);
            int left = survivors(second, digit, geometry.sees(first, second) ? digit : 0);
            firstKept |= left == 0 ? 0 : digit;
            lastKept |= left;
        }
        return firstKept == grid.masks[first] && lastKept == grid.masks[second]
                ? null
                : move("Aligned Pair Exclusion", value, new int[] {first, second}, firstKept, lastKept);
    }

    private @Nullable Move triple(int first, int second, int value) {
        Move move = withThird(first, second, excludersOf[first], value);
        return move != null
                ? move
                : withThird(first, second, thirds.setAndNot(excludersOf[second], excludersOf[first]), value);
    }

    private @Nullable Move withThird(int first, int second, CellSet cells, int value) {
        for (int third = cells.first(); third >= 0; third = cells.after(third)) {
            if (third != first
                    && third != second
                    && common.setAnd(ofPair, excludersOf[third]).count() >= 2
                    && excludes(first, second, third)) {
                int[] base = {first, second, third};
                return move("Aligned Triplet Exclusion", value, base, firstKept, secondKept, lastKept);
            }
        }
        return null;
    }

    private boolean excludes(int first, int second, int third) {
        meter.spend(16);
        listExcluders(common);
        int[] masks = grid.masks;
        int firstBarsSecond = geometry.sees(first, second) ? -1 : 0;
        int firstBarsThird = geometry.sees(first, third) ? -1 : 0;
        int secondBarsThird = geometry.sees(second, third) ? -1 : 0;
        firstKept = 0;
        secondKept = 0;
        lastKept = 0;
        for (int ones = masks[first]; ones != 0; ones &= ones - 1) {
            int one = Integer.lowestOneBit(ones);
            for (int twos = masks[second] & ~(one & firstBarsSecond); twos != 0; twos &= twos - 1) {
                int two = Integer.lowestOneBit(twos);
                int left = survivors(third, one | two, (one & firstBarsThird) | (two & secondBarsThird));
                if (left != 0) {
                    firstKept |= one;
                    secondKept |= two;
                    lastKept |= left;
                    if (secondKept == masks[second] && lastKept == masks[third]) {
                        break;
                    }
                }
            }
        }
        return firstKept != masks[first] || secondKept != masks[second] || lastKept != masks[third];
    }

    /** Returns the digits of the last base cell that empty no excluder once the other base cells have chosen. */
    private int survivors(int last, int chosen, int barred) {
        int left = grid.masks[last] & ~barred;
        for (int index = 0; index < excluderCount; index++) {
            int spare = grid.masks[excluders[index]] & ~chosen;
            if (spare == 0) {
                return 0;
            }
            left &= (spare & (spare - 1)) == 0 ? ~spare : -1;
        }
        return left;
    }

    private void listExcluders(CellSet cells) {
        excluderCount = 0;
        for (int cell = cells.first(); cell >= 0; cell = cells.after(cell)) {
            excluders[excluderCount++] = cell;
        }
    }

    private Move move(String name, int value, int[] base, int... kept) {
        IntList removals = new IntList();
        int digits = 0;
        for (int index = 0; index < base.length; index++) {
            digits |= grid.masks[base[index]];
            for (int candidate : grid.candidatesOf(base[index], ~kept[index])) {
                removals.add(candidate);
            }
        }
        int baseDigits = digits;
        return Move.removing(name, value, removals.toArray(), step -> {
            step.variant("aligned");
            for (int cell : base) {
                step.cellTruth("aligned", cell);
            }
            for (int index = 0; index < excluderCount; index++) {
                if ((grid.masks[excluders[index]] & ~baseDigits) == 0) {
                    step.cellTruth("excluders", excluders[index]);
                }
            }
        });
    }
}
