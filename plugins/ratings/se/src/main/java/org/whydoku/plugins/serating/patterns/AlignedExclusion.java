package org.whydoku.plugins.serating.patterns;

import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Geometry;
import org.whydoku.plugins.serating.grid.Grid;
import org.whydoku.plugins.serating.grid.IntList;
import org.whydoku.plugins.serating.grid.Meter;
import org.whydoku.plugins.serating.grid.Move;
import org.whydoku.toolkit.CellSet;
import org.whydoku.toolkit.Peers;

/**
 * Aligned pair or triple exclusion. An <em>excluder</em> is a peer small enough for the base cells to empty it. Most
 * searches find nothing, on a grid much like the one before, so only choices that involve a changed cell are tried.
 */
public final class AlignedExclusion {
    private final Grid grid;
    private final Meter meter;
    private final Geometry geometry;
    private final int degree;
    private final int[] lastFruitless;
    private final Peers peers;
    private final CellSet changed;
    private final CellSet small;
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

    /** Takes the number of base cells, two or three. */
    public AlignedExclusion(Grid grid, Meter meter, int degree) {
        this.degree = degree;
        this.grid = grid;
        this.meter = meter;
        geometry = grid.shape.geometry;
        excludersOf = CellSet.array(geometry, geometry.cellCount());
        lastFruitless = new int[geometry.cellCount()];
        peers = new Peers(geometry);
        changed = new CellSet(geometry);
        small = new CellSet(geometry);
        ofPair = new CellSet(geometry);
        common = new CellSet(geometry);
        thirds = new CellSet(geometry);
        excluders = new int[geometry.cellCount()];
    }

    public @Nullable Move find(int value) {
        indexExcluders();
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
        System.arraycopy(grid.masks, 0, lastFruitless, 0, lastFruitless.length);
        return null;
    }

    private void indexExcluders() {
        bases.clear();
        changed.clear();
        small.clear();
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            if (grid.count(cell) < 2) {
                continue;
            }
            bases.add(cell);
            if (grid.count(cell) <= degree) {
                small.add(cell);
            }
            // Under a work limit, a memory would let one puzzle's result depend on the puzzles before it.
            if (grid.masks[cell] != lastFruitless[cell] || meter.isLimited()) {
                changed.add(cell);
            }
        }
        for (int index = 0; index < bases.size(); index++) {
            excludersOf[bases.get(index)].setAnd(peers.of(bases.get(index)), small);
        }
    }

    private boolean isNew(int first, int second, CellSet commonExcluders) {
        return changed.has(first) || changed.has(second) || changed.intersects(commonExcluders);
    }

    private @Nullable Move pair(int first, int second, int value) {
        if (!isNew(first, second, ofPair)) {
            return null;
        }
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
        CellSet worthTrying = isNew(first, second, ofPair) ? small : changed;
        thirds.setAnd(excludersOf[first], worthTrying);
        Move move = withThird(first, second, value);
        if (move != null) {
            return move;
        }
        thirds.setAndNot(excludersOf[second], excludersOf[first]).setAnd(thirds, worthTrying);
        return withThird(first, second, value);
    }

    private @Nullable Move withThird(int first, int second, int value) {
        for (int third = thirds.first(); third >= 0; third = thirds.after(third)) {
            if (third != first
                    && third != second
                    && common.setAnd(ofPair, excludersOf[third]).count() >= 2
                    && (changed.has(third) || isNew(first, second, common))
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
