package org.whydoku.toolkit.fish;

import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.toolkit.CellSet;
import org.whydoku.toolkit.Peers;
import org.whydoku.toolkit.Places;

/**
 * Finds fish of any shape from what they refute. If a fish removes a place, then assuming that place rules out the fins
 * and one cover house, which leaves base houses that share no place and lie in too few cover houses. Looking for just
 * that finds fins, endo-fins and cannibalism alike.
 */
public final class FishSearch {
    private static final int NO_TARGET = -1;

    private final Board board;
    private final Geometry geometry;
    private final Peers peers;
    private final Fish fish;
    private final CellSet live;
    private final CellSet[] liveIn;
    private final CellSet[] body;
    private final CellSet[] uncovered;
    private final CellSet apart;
    private final int[] bases;
    private final int[] crossings;

    private int digit;
    private int target;
    private int size;
    private FishShape shape = FishShape.BASIC;
    private boolean byRows;
    private int baseCount;
    private long work;

    private FishSearch(Board board) {
        this.board = board;
        geometry = board.geometry();
        peers = Peers.on(board);
        fish = new Fish(board);
        live = new CellSet(geometry);
        liveIn = CellSet.array(geometry, geometry.houseCount());
        body = CellSet.array(geometry, Fish.MAX_SIZE + 1);
        uncovered = CellSet.array(geometry, Fish.MAX_SIZE + 1);
        apart = new CellSet(geometry);
        bases = new int[geometry.houseCount()];
        crossings = new int[geometry.houseCount()];
    }

    /** Returns the board's one search. */
    public static FishSearch on(Board board) {
        return board.shared(FishSearch.class, FishSearch::new);
    }

    /**
     * Visits the basic fish of one size that have no fins, whether or not they remove anything.
     *
     * @return false if the visitor or the budget stopped the search
     */
    public boolean basic(int fishDigit, int fishSize, Findings findings, FishVisitor visitor) {
        begin(fishDigit, NO_TARGET, FishShape.BASIC, fishSize);
        return search(true, 0, findings, visitor) && search(false, 0, findings, visitor);
    }

    /**
     * Visits the fish of one shape and size, with or without fins, that remove the digit from a cell.
     *
     * @return false if the visitor or the budget stopped the search
     */
    public boolean removing(
            int cell, int fishDigit, FishShape fishShape, int fishSize, Findings findings, FishVisitor visitor) {
        begin(fishDigit, cell, fishShape, fishSize);
        live.andNot(peers.of(cell)).remove(cell);
        return search(true, 1, findings, visitor) && (shape == FishShape.MUTANT || search(false, 1, findings, visitor));
    }

    /**
     * Visits the basic fish of one size whose fins are all ruled out, as is their whole body in the last cover house.
     *
     * @return false if the visitor or the budget stopped the search
     */
    public boolean starvedBy(CellSet ruledOut, int fishDigit, int fishSize, Findings findings, FishVisitor visitor) {
        begin(fishDigit, NO_TARGET, FishShape.BASIC, fishSize);
        live.andNot(ruledOut);
        return search(true, 1, findings, visitor) && search(false, 1, findings, visitor);
    }

    private void begin(int fishDigit, int cell, FishShape fishShape, int fishSize) {
        digit = fishDigit;
        target = cell;
        shape = fishShape;
        size = fishSize;
        live.set(Places.on(board).of(digit));
    }

    /** {@code starved} is how many cover houses must be left without a live place of the base. */
    private boolean search(boolean rows, int starved, Findings findings, FishVisitor visitor) {
        byRows = rows;
        baseCount = 0;
        work = geometry.houseCount();
        for (int house = 0; house < geometry.houseCount(); house++) {
            if (allows(house, byRows) && mayBeBase(house, size - starved)) {
                bases[baseCount++] = house;
            }
        }
        return chooseBase(0, 0, starved, 0, findings, visitor) && findings.spend(work);
    }

    private boolean mayBeBase(int house, int covers) {
        int positions = board.positions(house, digit);
        if (Integer.bitCount(positions) < 2) {
            return false;
        }
        liveIn[house].setAnd(live, peers.house(house));
        crossings[house] = 0;
        if (shape != FishShape.BASIC) {
            // A house whose places are all ruled out refutes without any fish, unless it holds the target itself.
            return !liveIn[house].isEmpty() || holdsTarget(house);
        }
        for (int rest = positions; rest != 0; rest &= rest - 1) {
            if (live.has(geometry.cellAt(house, Integer.numberOfTrailingZeros(rest)))) {
                crossings[house] |= Integer.lowestOneBit(rest);
            }
        }
        // Chains may run on through the fish and rule out a whole line; a target that does so needs no fish.
        return (crossings[house] != 0 || target == NO_TARGET) && Integer.bitCount(crossings[house]) <= covers;
    }

    /** A basic fish can be given up early, since the lines {@code crossed} so far must all be in its cover. */
    private boolean chooseBase(int depth, int from, int starved, int crossed, Findings findings, FishVisitor visitor) {
        if (depth == size) {
            uncovered[0].set(body[depth]);
            boolean goOn = chooseCover(0, starved, visitor) && findings.spend(work);
            work = 0;
            return goOn;
        }
        for (int index = from; index <= baseCount - (size - depth); index++) {
            int house = bases[index];
            int nowCrossed = crossed | crossings[house];
            // A target in the base has to lie in two cover houses.
            int nowStarved = holdsTarget(house) ? starved + 1 : starved;
            work++;
            if (Integer.bitCount(nowCrossed) <= size - starved
                    && nowStarved <= 2
                    && !body[depth].intersects(liveIn[house])) {
                body[depth + 1].setOr(body[depth], liveIn[house]);
                fish.base[depth] = house;
                if (!chooseBase(depth + 1, index + 1, nowStarved, nowCrossed, findings, visitor)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean chooseCover(int depth, int starved, FishVisitor visitor) {
        int left = size - starved - depth;
        int cell = uncovered[depth].first();
        if (cell < 0) {
            return close(depth, 0, visitor);
        }
        if (needsMoreThan(left, uncovered[depth])) {
            return true;
        }
        for (int index = 0; index < geometry.houseCountOf(cell); index++) {
            int house = geometry.houseOf(cell, index);
            if (mayCover(house)) {
                fish.cover[depth] = house;
                uncovered[depth + 1].setAndNot(uncovered[depth], peers.house(house));
                if (!chooseCover(depth + 1, starved, visitor)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Cells that do not see each other need a cover house each. */
    private boolean needsMoreThan(int houses, CellSet cells) {
        apart.set(cells);
        work += houses + 1;
        for (int count = 0; count < houses; count++) {
            int cell = apart.first();
            if (cell < 0) {
                return false;
            }
            apart.andNot(peers.of(cell)).remove(cell);
        }
        return !apart.isEmpty();
    }

    /** Adds the cover houses in which the whole body is ruled out. */
    private boolean close(int depth, int from, FishVisitor visitor) {
        work += geometry.houseCount();
        if (depth == size) {
            fish.measure(digit, size);
            boolean wanted = fish.shape() == shape
                    && (target == NO_TARGET || fish.targets().has(target));
            return !wanted || visitor.visit(fish);
        }
        for (int house = from; house < geometry.houseCount(); house++) {
            if (mayCover(house) && !body[size].intersects(peers.house(house)) && meetsBase(house)) {
                fish.cover[depth] = house;
                if (!close(depth + 1, house + 1, visitor)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean meetsBase(int house) {
        CellSet places = Places.on(board).of(digit);
        for (int index = 0; index < size; index++) {
            if (places.intersects(peers.house(house), peers.house(fish.base[index]))) {
                return true;
            }
        }
        return false;
    }

    private boolean holdsTarget(int house) {
        return target != NO_TARGET && geometry.indexIn(house, target) >= 0;
    }

    private boolean mayCover(int house) {
        boolean free = allows(house, !byRows);
        for (int index = 0; free && index < size; index++) {
            free = fish.base[index] != house;
        }
        return free;
    }

    /** Returns whether the house may be on the fish's side of rows, or else on its side of columns. */
    private boolean allows(int house, boolean rowSide) {
        if (house >= 2 * geometry.size()) {
            return shape != FishShape.BASIC;
        }
        return shape == FishShape.MUTANT || rowSide == (house < geometry.size());
    }
}
