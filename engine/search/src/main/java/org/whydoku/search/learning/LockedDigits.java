package org.whydoku.search.learning;

import java.util.List;
import java.util.function.IntConsumer;
import org.whydoku.api.grid.Geometry;
import org.whydoku.search.rules.Combinations;

/**
 * Follows the places that are left to a digit which a house, or a cage, must hold: no cell that sees them all has it, and
 * each cage that covers them all does.
 *
 * <p>The <i>groups</i> are the houses and then the cages. The <i>targets</i> are the cells and then the cages, so that
 * the choices of both, "has this digit", are numbered {@code target * size + digit}.
 */
final class LockedDigits {
    static final int NONE = -1;

    /** After a contradiction, its reason. */
    int conflictReason;

    private final Truths truths;
    private final Trail trail;
    private final int[] left;
    private final int size;
    private final int houseCount;
    private final int[][] cellsOf;
    /** For each cell, the targets that it sees or is in. */
    private final BitRows reach;
    /** For each group, its own cells, and itself. */
    private final BitRows inside;
    /** For each target, the groups that must look again when it changes. */
    private final BitRows readers;
    /** For each digit, the groups that must look again. */
    private final BitRows stale;

    private int staleDigits;

    LockedDigits(Truths truths, Trail trail, int[] left, List<Combinations> cages) {
        this.truths = truths;
        this.trail = trail;
        this.left = left;
        Geometry geometry = truths.geometry;
        size = truths.size;
        houseCount = geometry.houseCount();
        cellsOf = new int[houseCount + cages.size()][];
        int targets = truths.cellCount + cages.size();
        reach = new BitRows(truths.cellCount, targets);
        inside = new BitRows(cellsOf.length, targets);
        readers = new BitRows(targets, cellsOf.length);
        stale = new BitRows(size, cellsOf.length);
        for (int cell = 0; cell < truths.cellCount; cell++) {
            for (int index = 0; index < geometry.peerCount(cell); index++) {
                reach.set(cell, geometry.peer(cell, index));
            }
        }
        for (int house = 0; house < houseCount; house++) {
            addGroup(house, geometry.house(house).cells());
        }
        for (int cage = 0; cage < cages.size(); cage++) {
            int group = houseCount + cage;
            addGroup(group, cages.get(cage).cells());
            inside.set(group, targetOf(group));
            readers.set(targetOf(group), group);
            for (int cell : cellsOf[group]) {
                reach.set(cell, targetOf(group));
            }
        }
    }

    boolean isDone() {
        return staleDigits == 0;
    }

    void clear() {
        stale.clear();
        staleDigits = 0;
    }

    /** Notes that a cell lost a digit, or that a cage holds it. */
    void wake(int target, int digit) {
        stale.or(digit, readers, target);
        staleDigits |= 1 << digit;
    }

    boolean isDigitOfCage(int choice) {
        return choice >= truths.choiceCount && choice < targetOf(cellsOf.length) * size;
    }

    /** Adds to the trail what follows for the next digit. Returns a fact that contradicts it, or {@link #NONE}. */
    int runNext() {
        int digit = Integer.numberOfTrailingZeros(staleDigits);
        staleDigits &= staleDigits - 1;
        for (int word = 0; word < stale.width; word++) {
            for (long rest = stale.take(digit, word); rest != 0; rest &= rest - 1) {
                int group = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                int places = placesOf(group, digit);
                int contradiction = (places & (places - 1)) == 0 ? NONE : lock(group, digit, places);
                if (contradiction != NONE) {
                    return contradiction;
                }
            }
        }
        return NONE;
    }

    /** Gives the facts through which a group decided a choice. */
    void explain(int group, int choice, IntConsumer causes) {
        int target = choice / size;
        int digit = choice - target * size;
        if (group >= houseCount) {
            causes.accept(Trail.placed(targetOf(group) * size + digit));
        }
        for (int cell : cellsOf[group]) {
            if (!reach.has(cell, target)) {
                causes.accept(Trail.removed(cell * size + digit));
            }
        }
    }

    private void addGroup(int group, int[] cells) {
        cellsOf[group] = cells;
        for (int cell : cells) {
            inside.set(group, cell);
            readers.set(cell, group);
        }
    }

    private int targetOf(int cageGroup) {
        return truths.cellCount + cageGroup - houseCount;
    }

    /** Returns none unless the group is known to hold the digit. */
    private int placesOf(int group, int digit) {
        if (group < houseCount) {
            return left[truths.ofHouse(group, digit)];
        }
        int places = 0;
        if (trail.holds[Trail.placed(targetOf(group) * size + digit)]) {
            int[] cells = cellsOf[group];
            for (int index = 0; index < cells.length; index++) {
                places |= ((left[cells[index]] >> digit) & 1) << index;
            }
        }
        return places;
    }

    private int lock(int group, int digit, int places) {
        int[] cells = cellsOf[group];
        for (int word = 0; word < reach.width; word++) {
            long common = ~inside.word(group, word);
            for (int rest = places; rest != 0; rest &= rest - 1) {
                common &= reach.word(cells[Integer.numberOfTrailingZeros(rest)], word);
            }
            for (; common != 0; common &= common - 1) {
                int target = word * Long.SIZE + Long.numberOfTrailingZeros(common);
                int choice = target * size + digit;
                int fact = target < truths.cellCount ? Trail.removed(choice) : Trail.placed(choice);
                if (!trail.holds[fact]) {
                    if (trail.holds[Trail.opposite(fact)]) {
                        conflictReason = Trail.reason(Trail.LOCKED, group);
                        return Trail.opposite(fact);
                    }
                    trail.add(fact, Trail.reason(Trail.LOCKED, group));
                }
            }
        }
        return NONE;
    }
}
