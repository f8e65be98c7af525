package org.whydoku.plugins.serating.patterns;

import org.jspecify.annotations.Nullable;
import org.whydoku.plugins.serating.grid.Grid;
import org.whydoku.plugins.serating.grid.IntList;
import org.whydoku.plugins.serating.grid.Move;
import org.whydoku.plugins.serating.grid.Shape;

/**
 * Pointing and claiming, plain and direct. An instance is packed into an int that sorts in the scale's order: by
 * direction, digit, source house and target house.
 */
public final class Intersections {
    private static final int POINTS_ALONG_COLUMN = 0;
    private static final int POINTS_ALONG_ROW = 1;
    private static final int POINTS_INTO_OTHER = 2;
    private static final int COLUMN_CLAIMS = 3;
    private static final int ROW_CLAIMS = 4;
    private static final int BYTE = 0xff;

    private final Grid grid;
    private final Shape shape;
    private final IntList instances = new IntList();

    public Intersections(Grid grid) {
        this.grid = grid;
        shape = grid.shape;
    }

    /** Adds the instances that have this truth of a house as their source and that remove something. */
    public static void addInstances(Grid grid, int truth, IntList found) {
        int places = grid.masks[truth];
        if ((places & (places - 1)) == 0) {
            return;
        }
        Shape shape = grid.shape;
        int source = shape.house(truth);
        int member = shape.firstMember(truth, places);
        for (int at = shape.firstSlot[member] + 1; at < shape.firstSlot[member + 1]; at++) {
            int link = Shape.truthOf(shape.slots[at]);
            int target = shape.house(link);
            if ((places & ~shape.overlap(source, target)) == 0 && grid.count(link) > Integer.bitCount(places)) {
                found.add(direction(shape, source, target) << 24 | shape.digit(member) << 16 | source << 8 | target);
            }
        }
    }

    public static Cover cover(Shape shape, int instance) {
        int digit = digit(instance);
        return new Cover(
                new int[] {shape.houseTruth(source(instance), digit)},
                new int[] {shape.houseTruth(target(instance), digit)});
    }

    public @Nullable Move plain(boolean claiming, int value) {
        collect(claiming);
        return instances.size() == 0
                ? null
                : cover(shape, instances.get(0))
                        .removing(grid, claiming ? "Claiming" : "Pointing", "intersection", value);
    }

    public @Nullable Move direct(boolean claiming, int value) {
        collect(claiming);
        for (int index = 0; index < instances.size(); index++) {
            int instance = instances.get(index);
            int source = source(instance);
            for (int house : shape.scanOrder) {
                int places = grid.places(house, digit(instance));
                int left = places & ~shape.overlap(house, target(instance));
                if (left != places && Integer.bitCount(left) == 1 && isParallel(house, source)) {
                    String name = claiming ? "Direct Claiming" : "Direct Pointing";
                    return cover(shape, instance)
                            .placing(
                                    shape,
                                    name,
                                    "direct-intersection",
                                    value,
                                    shape.houseTruth(house, digit(instance)),
                                    left);
                }
            }
        }
        return null;
    }

    private boolean isParallel(int house, int source) {
        return shape.overlap(house, source) == 0
                && shape.geometry
                        .house(house)
                        .kind()
                        .equals(shape.geometry.house(source).kind());
    }

    private void collect(boolean claiming) {
        instances.clear();
        int afterLines = shape.houseTruth(2 * shape.size, 0);
        int end = claiming ? afterLines : shape.truthCount;
        for (int truth = claiming ? shape.cellCount : afterLines; truth < end; truth++) {
            addInstances(grid, truth, instances);
        }
        instances.sortDistinct();
    }

    private static int direction(Shape shape, int source, int target) {
        if (shape.isLine(source)) {
            return shape.isRow(source) ? ROW_CLAIMS : COLUMN_CLAIMS;
        }
        if (shape.isLine(target)) {
            return shape.isRow(target) ? POINTS_ALONG_ROW : POINTS_ALONG_COLUMN;
        }
        return POINTS_INTO_OTHER;
    }

    private static int digit(int instance) {
        return instance >> 16 & BYTE;
    }

    private static int source(int instance) {
        return instance >> 8 & BYTE;
    }

    private static int target(int instance) {
        return instance & BYTE;
    }
}
