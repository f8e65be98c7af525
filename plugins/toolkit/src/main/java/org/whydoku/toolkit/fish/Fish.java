package org.whydoku.toolkit.fish;

import java.util.Arrays;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.toolkit.CellSet;
import org.whydoku.toolkit.Peers;
import org.whydoku.toolkit.Places;

/**
 * Some base houses, each of which needs the digit, and as many cover houses, each of which can hold it once. A fin is a
 * place that lies in more base houses than cover houses. Unless a fin is true, the base uses up the cover.
 *
 * <p>Mutable: a search refills one instance.
 */
public final class Fish {
    /** The most base houses that a fish may have. */
    public static final int MAX_SIZE = 7;

    private static final int ROWS = 1;
    private static final int COLUMNS = 2;
    private static final int BLOCKS = 4;

    final int[] base = new int[MAX_SIZE];
    final int[] cover = new int[MAX_SIZE];

    private final Board board;
    private final Peers peers;
    private final CellSet[] inBase;
    private final CellSet[] inCover;
    private final CellSet fins;
    private final CellSet endoFins;
    private final CellSet targets;
    private final CellSet scratch;
    private int digit;
    private int size;

    /** Makes an empty fish to {@link #copy} into. */
    public Fish(Board board) {
        this.board = board;
        Geometry geometry = board.geometry();
        peers = Peers.on(board);
        inBase = CellSet.array(geometry, 3);
        inCover = CellSet.array(geometry, 3);
        fins = new CellSet(geometry);
        endoFins = new CellSet(geometry);
        targets = new CellSet(geometry);
        scratch = new CellSet(geometry);
    }

    /** Becomes a copy of another fish of the same board. */
    public void copy(Fish other) {
        System.arraycopy(other.base, 0, base, 0, MAX_SIZE);
        System.arraycopy(other.cover, 0, cover, 0, MAX_SIZE);
        measure(other.digit, other.size);
    }

    /** Returns the digit. */
    public int digit() {
        return digit;
    }

    /** Returns the number of base houses, and so of cover houses. */
    public int size() {
        return size;
    }

    /** Returns one of the base houses. */
    public int base(int index) {
        return base[index];
    }

    /** Returns one of the cover houses. Those that a search found starved come last. */
    public int cover(int index) {
        return cover[index];
    }

    /** Returns the first few of the cover houses, rising. */
    public int[] covers(int count) {
        int[] houses = Arrays.copyOf(cover, count);
        Arrays.sort(houses);
        return houses;
    }

    /** Returns the places of the digit in the base, fins included. Do not change the set. */
    public CellSet body() {
        return inBase[0];
    }

    /** Returns the fins. Do not change the set. */
    public CellSet fins() {
        return fins;
    }

    /** Returns the places that lie in more cover houses than base houses and see every fin. Do not change the set. */
    public CellSet targets() {
        return targets;
    }

    /** Returns the fins that lie in several base houses. Do not change the set. */
    public CellSet endoFins() {
        return endoFins;
    }

    /** Returns whether a target lies in the base. */
    public boolean isCannibal() {
        return targets.intersects(body());
    }

    /** Returns whether a base house has fewer than two places that are not fins. */
    public boolean isSashimi() {
        for (int index = 0; index < size; index++) {
            if (scratch.setAnd(body(), peers.house(base[index])).andNot(fins).count() < 2) {
                return true;
            }
        }
        return false;
    }

    /** Returns the simplest shape that the houses fit. */
    public FishShape shape() {
        int baseKinds = kinds(base);
        int coverKinds = kinds(cover);
        if (((baseKinds & COLUMNS) | (coverKinds & ROWS)) != 0 && ((baseKinds & ROWS) | (coverKinds & COLUMNS)) != 0) {
            return FishShape.MUTANT;
        }
        return ((baseKinds | coverKinds) & BLOCKS) == 0 ? FishShape.BASIC : FishShape.FRANKEN;
    }

    /** Cites the houses in the roles {@code base} and {@code cover}, and names {@code fin}, {@code digit} and {@code size}. */
    public StepBuilder describe(StepBuilder step) {
        for (int index = 0; index < size; index++) {
            step.houseTruth("base", base[index], digit);
        }
        for (int house : covers(size)) {
            step.houseLink("cover", house, digit);
        }
        for (int cell = fins.first(); cell >= 0; cell = fins.after(cell)) {
            step.markCell("fin", cell).markCandidates("fin", cell, Digits.of(digit));
        }
        return step.digits("digit", Digits.of(digit)).number("size", size);
    }

    /** Starts the step that removes the digit from the {@link #targets}. Fewer fins make it simpler. */
    public StepBuilder step(Findings findings) {
        StepBuilder step = describe(findings.step());
        for (int cell = targets.first(); cell >= 0; cell = targets.after(cell)) {
            step.eliminate(cell, digit);
        }
        return step.complexity(2 * size + fins.count());
    }

    /** Works out the fins and the targets, once the houses are filled in. */
    void measure(int fishDigit, int fishSize) {
        digit = fishDigit;
        size = fishSize;
        CellSet places = Places.on(board).of(digit);
        countHouses(base, places, inBase);
        countHouses(cover, places, inCover);
        endoFins.setAndNot(inBase[1], inCover[1]).or(inBase[2]);
        fins.setAndNot(inBase[0], inCover[0]).or(endoFins);
        targets.setAndNot(inCover[0], inBase[0]).or(scratch.setAndNot(inCover[1], inBase[1]));
        peers.keepSeeing(targets, fins);
    }

    /** Fills {@code atLeast[n]} with the places that lie in more than {@code n} of the houses. */
    private void countHouses(int[] houses, CellSet places, CellSet[] atLeast) {
        for (CellSet cells : atLeast) {
            cells.clear();
        }
        for (int index = 0; index < size; index++) {
            CellSet house = peers.house(houses[index]);
            atLeast[2].or(scratch.setAnd(atLeast[1], house));
            atLeast[1].or(scratch.setAnd(atLeast[0], house));
            atLeast[0].or(scratch.setAnd(places, house));
        }
    }

    private int kinds(int[] houses) {
        int lines = board.geometry().size();
        int kinds = 0;
        for (int index = 0; index < size; index++) {
            kinds |= houses[index] < lines ? ROWS : houses[index] < 2 * lines ? COLUMNS : BLOCKS;
        }
        return kinds;
    }
}
