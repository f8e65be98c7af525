package org.whydoku.search.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.whydoku.api.grid.Geometry;

/** The sets of houses whose outline is short, so that few cages cross it. */
final class HouseSets {
    private static final int MAX_BLOCK_SETS = 250;

    private HouseSets() {}

    /** Returns each house, each run of rows or of columns, and the smaller sets of blocks that touch. */
    static List<int[]> of(Geometry geometry) {
        int size = geometry.size();
        List<int[]> sets = new ArrayList<>();
        for (int house = 0; house < geometry.houseCount(); house++) {
            int end = house < 2 * size ? house - house % size + size : house + 1;
            for (int last = house; last < end; last++) {
                int[] run = new int[last - house + 1];
                for (int index = 0; index < run.length; index++) {
                    run[index] = house + index;
                }
                sets.add(run);
            }
        }
        if (geometry.block(0) >= 0) {
            addBlockSets(geometry, sets);
        }
        return sets;
    }

    private static void addBlockSets(Geometry geometry, List<int[]> sets) {
        int size = geometry.size();
        int[] touching = touchingBlocks(geometry);
        List<Integer> found = new ArrayList<>();
        Set<Integer> seen = new HashSet<>();
        for (int block = 0; block < size; block++) {
            found.add(1 << block);
        }
        for (int done = 0; done < found.size() && found.size() < MAX_BLOCK_SETS; done++) {
            int blocks = found.get(done);
            for (int block = 0; block < size; block++) {
                int grown = blocks | (1 << block);
                if (grown != blocks && (touching[block] & blocks) != 0 && seen.add(grown)) {
                    found.add(grown);
                    sets.add(housesOf(grown, size));
                }
            }
        }
    }

    private static int[] housesOf(int blocks, int size) {
        int[] houses = new int[size];
        int count = 0;
        for (int block = 0; block < size; block++) {
            if ((blocks & (1 << block)) != 0) {
                houses[count++] = 2 * size + block;
            }
        }
        return Arrays.copyOf(houses, count);
    }

    private static int[] touchingBlocks(Geometry geometry) {
        int size = geometry.size();
        int[] touching = new int[size];
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            int own = geometry.block(cell) - 2 * size;
            for (int other :
                    new int[] {geometry.column(cell) > 0 ? cell - 1 : cell, cell >= size ? cell - size : cell}) {
                int block = geometry.block(other) - 2 * size;
                touching[own] |= 1 << block;
                touching[block] |= 1 << own;
            }
        }
        return touching;
    }
}
