package org.whydoku.plugins.drawn.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.whydoku.api.grid.Geometry;

/** The sets of houses that players add up, as a factor for each house. */
public final class Families {
    private static final int MOST_BLOCKS = 5;
    private static final int MOST_BLOCK_SETS = 600;
    private static final int MOST_KNOWN = 16;
    /** The killers of a list share their grid. */
    private static final Map<Geometry, List<int[]>> KNOWN = new ConcurrentHashMap<>();

    private Families() {}

    /** Returns runs of rows and of columns, patches of boxes, crossing houses, and the ring; the plainest first. */
    static List<int[]> of(Geometry geometry) {
        if (KNOWN.size() > MOST_KNOWN) {
            KNOWN.clear();
        }
        Geometry plain = geometry.withoutConstraints();
        return geometry.houseCount() == plain.houseCount()
                ? KNOWN.computeIfAbsent(plain, Families::list)
                : list(geometry);
    }

    private static List<int[]> list(Geometry geometry) {
        List<int[]> families = new ArrayList<>();
        for (int house = 2 * geometry.size(); house < geometry.houseCount(); house++) {
            families.add(factors(geometry, new int[] {house}));
        }
        runsOfLines(geometry).forEach(run -> families.add(factors(geometry, run)));
        patches(geometry)
                .forEach(patch -> families.add(factors(geometry, patch.stream().toArray())));
        for (int first = 0; first < 2 * geometry.size(); first++) {
            for (int second = Math.max(first + 1, geometry.size()); second < geometry.houseCount(); second++) {
                if (cross(geometry, first, second)) {
                    families.add(factors(geometry, new int[] {first, second}));
                }
            }
        }
        families.sort(Comparator.comparingInt(factors -> Arrays.stream(factors).sum()));
        families.addAll(rings(geometry));
        return families;
    }

    /** Returns each run of neighbouring rows or columns, short of the whole grid; and the whole grid once. */
    public static List<int[]> runsOfLines(Geometry geometry) {
        int size = geometry.size();
        List<int[]> runs = new ArrayList<>();
        for (int length = 1; length < size; length++) {
            for (int first = 0; first + length <= 2 * size; first++) {
                if (first / size == (first + length - 1) / size) {
                    runs.add(IntStream.range(first, first + length).toArray());
                }
            }
        }
        runs.add(IntStream.range(0, size).toArray());
        return runs;
    }

    /**
     * Returns the Phistomefel ring and its relatives, on a grid of three bands and three stacks. All but one column of each
     * outer stack hold as much as one row of each outer band and the two boxes at the sides.
     */
    public static List<int[]> rings(Geometry geometry) {
        if (geometry.size() != 9 || geometry.boxHeight() != 3) {
            return List.of();
        }
        List<int[]> rings = new ArrayList<>();
        for (int choice = 80; choice >= 0; choice--) {
            int[] factors = new int[geometry.houseCount()];
            Arrays.fill(factors, 9, 12, 1);
            Arrays.fill(factors, 15, 18, 1);
            factors[9 + choice % 3] = 0;
            factors[17 - choice / 3 % 3] = 0;
            factors[choice / 9 % 3] = -1;
            factors[8 - choice / 27] = -1;
            factors[geometry.block(geometry.cell(4, 0))] = -1;
            factors[geometry.block(geometry.cell(4, 8))] = -1;
            rings.add(factors);
        }
        return rings;
    }

    private static List<BitSet> patches(Geometry geometry) {
        Set<BitSet> seen = new HashSet<>();
        List<BitSet> patches = new ArrayList<>();
        for (int cell = 0; geometry.block(0) >= 0 && cell < geometry.cellCount(); cell++) {
            grow(new BitSet(), geometry.block(cell), seen, patches);
        }
        int singles = patches.size();
        for (int index = 0; index < patches.size() && patches.size() < MOST_BLOCK_SETS; index++) {
            BitSet patch = patches.get(index);
            for (int cell = 0; patch.cardinality() < MOST_BLOCKS && cell < geometry.cellCount(); cell++) {
                if (touches(geometry, cell, patch)) {
                    grow(patch, geometry.block(cell), seen, patches);
                }
            }
        }
        return patches.subList(singles, patches.size());
    }

    private static void grow(BitSet patch, int block, Set<BitSet> seen, List<BitSet> patches) {
        BitSet grown = (BitSet) patch.clone();
        grown.set(block);
        if (seen.add(grown)) {
            patches.add(grown);
        }
    }

    private static boolean touches(Geometry geometry, int cell, BitSet patch) {
        int size = geometry.size();
        return !patch.get(geometry.block(cell))
                && IntStream.of(
                                cell - size,
                                cell + size,
                                cell % size > 0 ? cell - 1 : -1,
                                cell % size < size - 1 ? cell + 1 : -1)
                        .anyMatch(other ->
                                other >= 0 && other < geometry.cellCount() && patch.get(geometry.block(other)));
    }

    private static boolean cross(Geometry geometry, int first, int second) {
        return Arrays.stream(geometry.house(first).cells()).anyMatch(cell -> geometry.indexIn(second, cell) >= 0);
    }

    private static int[] factors(Geometry geometry, int[] houses) {
        int[] factors = new int[geometry.houseCount()];
        for (int house : houses) {
            factors[house] = 1;
        }
        return factors;
    }
}
