package org.whydoku.plugins.fish;

import java.util.Arrays;
import java.util.List;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.toolkit.CellSet;
import org.whydoku.toolkit.Peers;
import org.whydoku.toolkit.links.Implications;
import org.whydoku.toolkit.links.LinkGraph;
import org.whydoku.toolkit.links.Links;
import org.whydoku.toolkit.links.StrongLink;

/** The candidates that one assumption rules out through chains, as the chains grow one link at a time. */
final class Consequences {
    private final Board board;
    private final Geometry geometry;
    private final Peers peers;
    private final CellSet[] ruledOut;
    private final int[] trueDigits;
    private final int[] knownDigits;

    // For each candidate that is ruled out, the first true candidate that conflicts with it.
    private final int[] rivals;
    private Implications chains;
    private int assumed;
    private int changedDigits;

    Consequences(Board board) {
        this.board = board;
        geometry = board.geometry();
        peers = Peers.on(board);
        ruledOut = CellSet.array(geometry, geometry.size() + 1);
        trueDigits = new int[geometry.cellCount()];
        knownDigits = new int[geometry.cellCount()];
        rivals = new int[Candidate.limit(geometry)];
        chains = LinkGraph.on(board, Links.PLAIN).implications();
    }

    void assume(int candidate) {
        assumed = candidate;
        Arrays.fill(trueDigits, 0);
        Arrays.fill(knownDigits, 0);
        for (CellSet cells : ruledOut) {
            cells.clear();
        }
        chains = LinkGraph.on(board, Links.PLAIN).implications();
        chains.assume(candidate);
        takeAsTrue(Candidate.cell(candidate), Candidate.digit(candidate));
    }

    /** Adds a link to each chain. Returns false if none grows, or if two clash, which refutes without any fish. */
    boolean grow() {
        changedDigits = 0;
        if (!chains.followStrongLinks()) {
            return false;
        }
        chains.addTrueCandidates(trueDigits);
        chains.followWeakLinks();
        for (int cell = 0; cell < trueDigits.length; cell++) {
            for (int rest = trueDigits[cell] & ~knownDigits[cell]; rest != 0; rest &= rest - 1) {
                if (ruledOut[Digits.first(rest)].has(cell)) {
                    return false;
                }
                takeAsTrue(cell, Digits.first(rest));
            }
        }
        return true;
    }

    /** Returns the {@link Digits} that may have lost places by the latest links. */
    int changedDigits() {
        return changedDigits;
    }

    /** Returns the cells that have lost the digit. Do not change the set. */
    CellSet ruledOut(int digit) {
        return ruledOut[digit];
    }

    /** Returns the links that rule a candidate out; none if the assumption does so itself. */
    List<StrongLink> chainAgainst(int candidate) {
        return rivals[candidate] == assumed ? List.of() : chains.chainTo(rivals[candidate]);
    }

    long work() {
        return chains.work();
    }

    private void takeAsTrue(int cell, int digit) {
        int rival = Candidate.of(cell, digit);
        knownDigits[cell] |= Digits.of(digit);
        changedDigits |= board.candidates(cell);
        for (int peer = peers.of(cell).first(); peer >= 0; peer = peers.of(cell).after(peer)) {
            ruleOut(peer, digit, rival);
        }
        for (int rest = board.candidates(cell) & ~Digits.of(digit); rest != 0; rest &= rest - 1) {
            ruleOut(cell, Digits.first(rest), rival);
        }
    }

    private void ruleOut(int cell, int digit, int rival) {
        if (board.has(cell, digit) && !ruledOut[digit].has(cell)) {
            ruledOut[digit].add(cell);
            rivals[Candidate.of(cell, digit)] = rival;
        }
    }
}
