package org.whydoku.plugins.wings;

import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.toolkit.CellSet;
import org.whydoku.toolkit.Peers;
import org.whydoku.toolkit.Places;

/**
 * Finds n cells that hold n digits between them, one of which (the pivot) sees the others. If only one digit could
 * appear twice among them, it must appear at least once, since the other digits cannot fill n cells.
 */
final class BentSet {
    private static final int MAX_CELLS = 4;

    /** Turns a bent set into a step, and returns whether to go on searching. */
    interface Reporter {
        boolean report(BentSet wing, Board board, Findings findings);
    }

    private final Board board;
    private final Geometry geometry;
    private final Peers peers;
    private final int[] cells = new int[MAX_CELLS];
    private final int[] partners;
    private final int[] partnerDigits;
    private final CellSet small;
    private final CellSet near;
    private final CellSet targets;
    private int size;
    private int partnerCount;
    private int digits;
    private int looseDigit;

    private BentSet(Board board) {
        this.board = board;
        geometry = board.geometry();
        partners = new int[geometry.cellCount()];
        partnerDigits = new int[partners.length];
        peers = Peers.on(board);
        small = new CellSet(geometry);
        near = new CellSet(geometry);
        targets = new CellSet(geometry);
    }

    /** Reports the sets of {@code size} cells that remove something and whose pivot has that many candidates. */
    static void search(Board board, Findings findings, int size, int fewest, int most, Reporter reporter) {
        BentSet wing = board.shared(BentSet.class, BentSet::new);
        wing.size = size;
        CellSet small = wing.readSmallCells();
        CellSet pincers = size == MAX_CELLS ? small : Places.on(board).bivalue();
        for (int pivot = small.first(); pivot >= 0; pivot = small.after(pivot)) {
            int count = Digits.count(board.candidates(pivot));
            if (count >= fewest && count <= most && !wing.searchFrom(pivot, pincers, findings, reporter)) {
                return;
            }
        }
    }

    /** Returns the pivot for index 0, and then the pincers. */
    int cell(int index) {
        return cells[index];
    }

    /** Returns the one digit that could appear twice. */
    int looseDigit() {
        return looseDigit;
    }

    /** Starts a step with the eliminations, and names {@code all} digits, the loose one {@code z} and the {@code others}. */
    StepBuilder step(Findings findings) {
        StepBuilder step = findings.step();
        for (int cell = targets.first(); cell >= 0; cell = targets.after(cell)) {
            step.eliminate(cell, looseDigit);
        }
        return step.digits("all", digits)
                .digits("z", Digits.of(looseDigit))
                .digits("others", digits & ~Digits.of(looseDigit));
    }

    /** Starts a step that also cites the {@code pivot} and each {@code pincer}, and marks the {@code common} digit. */
    StepBuilder citedStep(Findings findings) {
        StepBuilder step = step(findings);
        for (int index = 0; index < size; index++) {
            step.cellTruth(index == 0 ? "pivot" : "pincer", cells[index]);
        }
        for (int index = 0; index < size; index++) {
            if (board.has(cells[index], looseDigit)) {
                step.markCandidates("common", cells[index], Digits.of(looseDigit));
            }
        }
        return step;
    }

    private CellSet readSmallCells() {
        small.clear();
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            int count = Digits.count(board.candidates(cell));
            if (count >= 2 && count <= size) {
                small.add(cell);
            }
        }
        return small;
    }

    private boolean searchFrom(int pivot, CellSet pincers, Findings findings, Reporter reporter) {
        int own = board.candidates(pivot);
        cells[0] = pivot;
        partnerCount = 0;
        near.setAnd(pincers, peers.of(pivot));
        for (int peer = near.first(); peer >= 0; peer = near.after(peer)) {
            if (Digits.count(board.candidates(peer) | own) <= size) {
                partnerDigits[partnerCount] = board.candidates(peer);
                partners[partnerCount++] = peer;
            }
        }
        return extend(1, 0, own, 0, 0, findings, reporter);
    }

    /** {@code shared} digits are in two of the cells so far, and {@code loose} ones in two that do not see each other. */
    private boolean extend(
            int count, int from, int union, int shared, int loose, Findings findings, Reporter reporter) {
        if (count == size) {
            // A digit that only one cell has makes that cell needless.
            return loose == 0
                    || shared != union
                    || Digits.count(union) < size
                    || !findTargets(union, Digits.first(loose))
                    || reporter.report(this, board, findings);
        }
        for (int index = from; index <= partnerCount - (size - count); index++) {
            int candidates = partnerDigits[index];
            if (Digits.count(union | candidates) > size) {
                continue;
            }
            cells[count] = partners[index];
            int nowLoose = loose | (candidates & unseenDigits(count));
            int nowShared = shared | (union & candidates);
            if (Digits.count(nowLoose) <= 1
                    && !extend(count + 1, index + 1, union | candidates, nowShared, nowLoose, findings, reporter)) {
                return false;
            }
        }
        return from >= partnerCount || findings.spend(partnerCount - from);
    }

    /** Returns the candidates of the earlier pincers that this one does not see. */
    private int unseenDigits(int pincer) {
        int unseen = 0;
        for (int earlier = 1; earlier < pincer; earlier++) {
            unseen |= geometry.sees(cells[earlier], cells[pincer]) ? 0 : board.candidates(cells[earlier]);
        }
        return unseen;
    }

    private boolean findTargets(int union, int digit) {
        digits = union;
        looseDigit = digit;
        targets.set(Places.on(board).of(digit));
        for (int index = 0; index < size; index++) {
            if (board.has(cells[index], digit)) {
                targets.and(peers.of(cells[index]));
            }
        }
        return !targets.isEmpty();
    }
}
