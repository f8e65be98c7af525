package org.whydoku.plugins.serating.patterns;

import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Geometry;
import org.whydoku.plugins.serating.grid.Grid;
import org.whydoku.plugins.serating.grid.IntList;
import org.whydoku.plugins.serating.grid.Move;

/** XY-Wings, whose pivot has two candidates, and XYZ-Wings, whose pivot has three. */
public final class Wings {
    private final Grid grid;
    private final IntList wings = new IntList();

    public Wings(Grid grid) {
        this.grid = grid;
    }

    public @Nullable Move find(int pivotSize, int value) {
        Geometry geometry = grid.shape.geometry;
        for (int pivot = 0; pivot < geometry.cellCount(); pivot++) {
            if (grid.count(pivot) != pivotSize) {
                continue;
            }
            wings.clear();
            for (int index = 0; index < geometry.peerCount(pivot); index++) {
                int peer = geometry.peer(pivot, index);
                if (grid.count(peer) == 2 && Integer.bitCount(grid.masks[peer] | grid.masks[pivot]) == 3) {
                    wings.add(peer);
                }
            }
            for (int first = 0; first < wings.size(); first++) {
                for (int second = first + 1; second < wings.size(); second++) {
                    Move move = moveOf(pivot, wings.get(first), wings.get(second), value);
                    if (move != null) {
                        return move;
                    }
                }
            }
        }
        return null;
    }

    private @Nullable Move moveOf(int pivot, int first, int second, int value) {
        int[] masks = grid.masks;
        int shared = masks[first] & masks[second];
        if (Integer.bitCount(shared) != 1 || (masks[first] ^ masks[second]) != (masks[pivot] & ~shared)) {
            return null;
        }
        int digit = Integer.numberOfTrailingZeros(shared);
        boolean inPivot = (masks[pivot] & shared) != 0;
        int[] removals = inPivot ? grid.seeing(digit, first, second, pivot) : grid.seeing(digit, first, second);
        if (removals.length == 0) {
            return null;
        }
        return Move.removing(inPivot ? "XYZ-Wing" : "XY-Wing", value, removals, step -> {
            step.cellTruth("pivot", pivot).cellTruth("wings", first).cellTruth("wings", second);
            step.digits("digit", shared);
        });
    }
}
