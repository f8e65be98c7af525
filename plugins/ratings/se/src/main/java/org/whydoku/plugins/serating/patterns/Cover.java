package org.whydoku.plugins.serating.patterns;

import org.whydoku.api.proof.Proof;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.plugins.serating.grid.Grid;
import org.whydoku.plugins.serating.grid.IntList;
import org.whydoku.plugins.serating.grid.Move;
import org.whydoku.plugins.serating.grid.Shape;

/** Truths whose candidates all lie in as many links: what intersections, sets and fish have in common. */
public final class Cover {
    private final int[] truths;
    private final int[] links;

    Cover(int[] truths, int[] links) {
        this.truths = truths;
        this.links = links;
    }

    /** Returns the set of these places of a house. */
    public static Cover nakedSet(Grid grid, int house, int places) {
        int[] cells = cellsAt(grid.shape, house, places);
        return new Cover(cells, digitsIn(grid.shape, house, union(grid, cells)));
    }

    /** Returns the set of these digits in a house. */
    public static Cover hiddenSet(Grid grid, int house, int digits) {
        int[] truths = digitsIn(grid.shape, house, digits);
        return new Cover(truths, cellsAt(grid.shape, house, union(grid, truths)));
    }

    /** Returns the fish on some of the rows or of the columns, which are named by the number of their first house. */
    public static Cover fish(Grid grid, int firstBase, int lines, int digit) {
        Shape shape = grid.shape;
        int[] truths = spaced(shape.houseTruth(firstBase, digit), shape.size, lines);
        return new Cover(
                truths, spaced(shape.houseTruth(shape.size - firstBase, digit), shape.size, union(grid, truths)));
    }

    static int[] cellsAt(Shape shape, int house, int places) {
        int[] cells = spaced(0, 1, places);
        for (int index = 0; index < cells.length; index++) {
            cells[index] = shape.geometry.cellAt(house, cells[index]);
        }
        return cells;
    }

    static int union(Grid grid, int[] truths) {
        int union = 0;
        for (int truth : truths) {
            union |= grid.masks[truth];
        }
        return union;
    }

    /** Adds the candidates that the pattern removes: those of the links that are in none of the truths. */
    public void addRemovals(Grid grid, IntList removals) {
        for (int link : links) {
            addOutside(grid.shape, link, grid.masks[link], truths, removals);
        }
    }

    /** Adds the candidates of an earlier grid that had to go before the pattern appeared. */
    public void addObstacles(Grid earlier, IntList obstacles) {
        for (int truth : truths) {
            addOutside(earlier.shape, truth, earlier.masks[truth], links, obstacles);
        }
    }

    public Proof proof(Shape shape) {
        return Proof.cover(toApi(shape, truths), toApi(shape, links));
    }

    /** Returns the move that makes the removals. */
    Move removing(Grid grid, String name, String variant, int value) {
        IntList removals = new IntList();
        addRemovals(grid, removals);
        return Move.removing(name, value, removals.toArray(), step -> cite(grid.shape, step.variant(variant)));
    }

    /** Returns the move that places the one member of a house's truth that the removals would leave. */
    Move placing(Shape shape, String name, String variant, int value, int truth, int place) {
        return Move.placing(name, value, shape.firstMember(truth, place), step -> {
            cite(shape, step.variant(variant));
            step.houseTruth("single", shape.house(truth), shape.truthDigit(truth) + 1);
        });
    }

    private void cite(Shape shape, StepBuilder step) {
        for (int truth : truths) {
            if (shape.isCell(truth)) {
                step.cellTruth("base", truth);
            } else {
                step.houseTruth("base", shape.house(truth), shape.truthDigit(truth) + 1);
            }
        }
        for (int link : links) {
            if (shape.isCell(link)) {
                step.cellLink("cover", link);
            } else {
                step.houseLink("cover", shape.house(link), shape.truthDigit(link) + 1);
            }
        }
    }

    private static int[] digitsIn(Shape shape, int house, int digits) {
        return spaced(shape.houseTruth(house, 0), 1, digits);
    }

    private static int[] spaced(int first, int stride, int bits) {
        int[] numbers = new int[Integer.bitCount(bits)];
        for (int rest = bits, index = 0; rest != 0; rest &= rest - 1) {
            numbers[index++] = first + stride * Integer.numberOfTrailingZeros(rest);
        }
        return numbers;
    }

    private static void addOutside(Shape shape, int truth, int mask, int[] others, IntList found) {
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            int candidate = shape.firstMember(truth, rest);
            boolean outside = true;
            for (int other : others) {
                outside &= !shape.contains(other, candidate);
            }
            if (outside) {
                found.add(candidate);
            }
        }
    }

    private static int[] toApi(Shape shape, int[] sets) {
        int[] packed = new int[sets.length];
        for (int index = 0; index < sets.length; index++) {
            packed[index] = shape.toApiTruth(sets[index]);
        }
        return packed;
    }
}
