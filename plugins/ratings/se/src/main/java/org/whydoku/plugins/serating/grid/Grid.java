package org.whydoku.plugins.serating.grid;

import java.util.Arrays;

/** The candidates of the empty cells, as one mask for each truth of a {@link Shape}. A filled cell has none. */
public final class Grid {
    public final Shape shape;
    public final int[] masks;

    /** For each house, how many of its cells are empty. Removing candidates does not change it. */
    public final int[] emptyCells;

    private final int[] witnessed;
    private boolean oneKnownSolution;

    public Grid(Shape shape) {
        this.shape = shape;
        masks = new int[shape.truthCount];
        emptyCells = new int[shape.scanOrder.length];
        witnessed = new int[shape.cellCount];
    }

    /** Leaves no cell empty, ready for {@link #open}. */
    public void clear() {
        Arrays.fill(masks, 0);
        Arrays.fill(emptyCells, 0);
        oneKnownSolution = true;
    }

    /** Makes a cell empty, with these candidates, of which some may be known to lie in a solution. */
    public void open(int cell, int digits, int inSolution) {
        witnessed[cell] = inSolution;
        oneKnownSolution &= Integer.bitCount(inSolution) == 1;
        countEmpty(cell, 1);
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            add(shape.firstMember(cell, rest));
        }
    }

    /** Takes over another grid's candidates and empty cells, but not what it knows of solutions. */
    public void copy(Grid other) {
        System.arraycopy(other.masks, 0, masks, 0, masks.length);
        System.arraycopy(other.emptyCells, 0, emptyCells, 0, emptyCells.length);
    }

    public void add(int candidate) {
        for (int at = shape.firstSlot[candidate]; at < shape.firstSlot[candidate + 1]; at++) {
            masks[Shape.truthOf(shape.slots[at])] |= 1 << shape.slots[at];
        }
    }

    public void remove(int candidate) {
        for (int at = shape.firstSlot[candidate]; at < shape.firstSlot[candidate + 1]; at++) {
            masks[Shape.truthOf(shape.slots[at])] &= ~(1 << shape.slots[at]);
        }
    }

    /** Fills a cell, and takes the digit from its peers. */
    public void place(int candidate) {
        int cell = shape.cell(candidate);
        countEmpty(cell, -1);
        for (int at = shape.firstSlot[candidate]; at < shape.firstSlot[candidate + 1]; at++) {
            int truth = Shape.truthOf(shape.slots[at]);
            while (masks[truth] != 0) {
                remove(shape.firstMember(truth, masks[truth]));
            }
        }
        for (int peer : shape.leaps[cell]) {
            remove(shape.candidate(peer, shape.digit(candidate)));
        }
    }

    public boolean has(int candidate) {
        return (masks[shape.cell(candidate)] & 1 << shape.digit(candidate)) != 0;
    }

    /** Returns how many candidates a truth has left. */
    public int count(int truth) {
        return Integer.bitCount(masks[truth]);
    }

    public int places(int house, int digit) {
        return masks[shape.houseTruth(house, digit)];
    }

    /** Returns whether some cell has one candidate, which has yet to be taken from its peers. */
    public boolean hasPendingSingle() {
        for (int cell = 0; cell < shape.cellCount; cell++) {
            if (count(cell) == 1 && seeing(Integer.numberOfTrailingZeros(masks[cell]), cell).length > 0) {
                return true;
            }
        }
        return false;
    }

    public boolean hasOneKnownSolution() {
        return oneKnownSolution;
    }

    /** Returns false if some solution is known to hold the candidate, so that no step can remove it. */
    public boolean mayBeRemoved(int candidate) {
        return (witnessed[shape.cell(candidate)] & 1 << shape.digit(candidate)) == 0;
    }

    /** Returns false if some solution is known to lack the candidate, so that no step can place it. */
    public boolean mayBePlaced(int candidate) {
        return (witnessed[shape.cell(candidate)] & ~(1 << shape.digit(candidate))) == 0;
    }

    /** Returns the candidates for these digits of a cell. */
    public int[] candidatesOf(int cell, int digits) {
        int[] found = new int[Integer.bitCount(masks[cell] & digits)];
        int count = 0;
        for (int rest = masks[cell] & digits; rest != 0; rest &= rest - 1) {
            found[count++] = shape.firstMember(cell, rest);
        }
        return found;
    }

    /** Returns the digit's candidates in the cells that see all of these cells. */
    public int[] seeing(int digit, int... cells) {
        IntList found = new IntList();
        for (int index = 0; index < shape.geometry.peerCount(cells[0]); index++) {
            int peer = shape.geometry.peer(cells[0], index);
            boolean seesAll = (masks[peer] & 1 << digit) != 0;
            for (int other = 1; seesAll && other < cells.length; other++) {
                seesAll = shape.geometry.sees(peer, cells[other]);
            }
            if (seesAll) {
                found.add(shape.candidate(peer, digit));
            }
        }
        return found.toArray();
    }

    private void countEmpty(int cell, int change) {
        for (int index = 0; index < shape.geometry.houseCountOf(cell); index++) {
            emptyCells[shape.geometry.houseOf(cell, index)] += change;
        }
    }
}
