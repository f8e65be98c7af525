package org.whydoku.search;

import java.util.Arrays;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.SolutionCounter;

/** Counts solutions by backtracking over naked and hidden singles. One instance serves one thread. */
public final class Counter implements SolutionCounter {
    private final Cancellation cancellation;
    private int[] solution = {};

    public Counter(Cancellation cancellation) {
        this.cancellation = cancellation;
    }

    @Override
    public long count(Position position, long limit) {
        int[] candidates = new int[position.geometry().cellCount()];
        Arrays.setAll(candidates, position::candidates);
        return count(position.geometry(), candidates, limit);
    }

    @Override
    public long count(Geometry geometry, int[] candidates, long limit) {
        solution = new int[0];
        return search(geometry, candidates.clone(), new boolean[candidates.length], limit);
    }

    @Override
    public int[] solution() {
        return solution.clone();
    }

    private long search(Geometry geometry, int[] masks, boolean[] set, long limit) {
        cancellation.check();
        if (!propagate(geometry, masks, set)) {
            return 0;
        }
        int best = -1;
        for (int cell = 0; cell < masks.length; cell++) {
            if (!set[cell] && (best < 0 || Digits.count(masks[cell]) < Digits.count(masks[best]))) {
                best = cell;
            }
        }
        if (best < 0) {
            if (solution.length == 0) {
                solution = Arrays.stream(masks).map(Digits::first).toArray();
            }
            return 1;
        }
        long found = 0;
        for (int rest = masks[best]; rest != 0 && found < limit; rest &= rest - 1) {
            int[] next = masks.clone();
            next[best] = rest & -rest;
            found += search(geometry, next, set.clone(), limit - found);
        }
        return found;
    }

    private static boolean propagate(Geometry geometry, int[] masks, boolean[] set) {
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int cell = 0; cell < masks.length; cell++) {
                if (masks[cell] == 0) {
                    return false;
                }
                if (!set[cell] && Digits.count(masks[cell]) == 1) {
                    set[cell] = true;
                    changed = true;
                    for (int index = 0; index < geometry.peerCount(cell); index++) {
                        masks[geometry.peer(cell, index)] &= ~masks[cell];
                    }
                }
            }
            for (int house = 0; house < geometry.houseCount(); house++) {
                int once = 0;
                int twice = 0;
                for (int index = 0; index < geometry.size(); index++) {
                    twice |= once & masks[geometry.cellAt(house, index)];
                    once |= masks[geometry.cellAt(house, index)];
                }
                if (once != Digits.all(geometry.size())) {
                    return false;
                }
                for (int index = 0; index < geometry.size(); index++) {
                    int cell = geometry.cellAt(house, index);
                    int hidden = masks[cell] & ~twice;
                    if (hidden != 0 && hidden != masks[cell]) {
                        masks[cell] = hidden;
                        changed = true;
                    }
                }
            }
        }
        return true;
    }
}
