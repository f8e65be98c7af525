package org.whydoku.search.learning;

import java.util.Arrays;

/**
 * Finds what locked sets and fish of any size remove. These are pigeonhole arguments, which learning would take
 * exponential time to discover.
 */
final class Matching {
    private final Truths truths;
    private final int[] left;
    private final Trail trail;
    private final int size;
    private final int[] members;
    private final int[] owners;
    private final int[] reach;
    private int visited;

    Matching(Truths truths, int[] left, Trail trail) {
        this.truths = truths;
        this.left = left;
        this.trail = trail;
        size = truths.size;
        members = new int[size];
        owners = new int[size];
        reach = new int[size];
    }

    /** Adds the removals to the trail, which is at level 0. Returns false if a house or a digit cannot be completed. */
    boolean prune() {
        for (int house = 0; house < truths.geometry.houseCount(); house++) {
            for (int digit = 0; digit < size; digit++) {
                members[digit] = truths.ofHouse(house, digit);
            }
            if (!pruneMembers()) {
                return false;
            }
        }
        for (int digit = 0; digit < size; digit++) {
            for (int row = 0; row < size; row++) {
                members[row] = truths.ofHouse(row, digit);
            }
            if (!pruneMembers()) {
                return false;
            }
        }
        return true;
    }

    /** Each of the truths in {@link #members} needs an index of its own. Removes the choices that no such match uses. */
    private boolean pruneMembers() {
        Arrays.fill(owners, -1);
        for (int truth : members) {
            visited = 0;
            if (!match(truth)) {
                return false;
            }
        }
        for (int index = 0; index < size; index++) {
            reach[index] = left[owners[index]];
        }
        for (int via = 0; via < size; via++) {
            for (int index = 0; index < size; index++) {
                reach[index] |= (reach[index] & (1 << via)) == 0 ? 0 : reach[via];
            }
        }
        // A truth can move to another index only if the moves that this sets off lead back to the one it left.
        for (int index = 0; index < size; index++) {
            for (int rest = left[owners[index]]; rest != 0; rest &= rest - 1) {
                int other = Integer.numberOfTrailingZeros(rest);
                int choice = truths.member(owners[index], other);
                if ((reach[other] & (1 << index)) == 0 && trail.isOpen(choice)) {
                    trail.add(Trail.removed(choice), Trail.NO_REASON);
                }
            }
        }
        return true;
    }

    private boolean match(int truth) {
        for (int rest = left[truth] & ~visited; rest != 0; rest &= ~visited) {
            int index = Integer.numberOfTrailingZeros(rest);
            visited |= 1 << index;
            if (owners[index] < 0 || match(owners[index])) {
                owners[index] = truth;
                return true;
            }
        }
        return false;
    }
}
