package org.whydoku.plugins.basics;

import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.toolkit.Bits;
import org.whydoku.toolkit.Overlap;
import org.whydoku.toolkit.Peers;

/** A digit whose places in one house all lie in a second house cannot go anywhere else in the second. */
abstract class Intersection implements Strategy {
    private final boolean fromLines;

    Intersection(boolean fromLines) {
        this.fromLines = fromLines;
    }

    @Override
    public final void find(Board board, Findings findings) {
        Geometry grid = board.geometry();
        Peers peers = Peers.on(board);
        int lines = 2 * grid.size();
        boolean hasOnlyHouses = grid.isClassic();
        // On a classic grid, no two houses share more cells than a box is wide.
        int mostPlaces = hasOnlyHouses ? grid.boxWidth() : grid.size();
        for (int house = fromLines ? 0 : lines; house < (fromLines ? lines : grid.houseCount()); house++) {
            for (int digit : Bits.digits(board.missing(house))) {
                int places = Integer.bitCount(board.positions(house, digit));
                if (places > 1
                        && places <= mostPlaces
                        && !(searchHouses(board, peers, findings, house, digit)
                                && (hasOnlyHouses || searchCommonPeers(board, findings, house, digit)))) {
                    return;
                }
            }
        }
    }

    private static boolean searchHouses(Board board, Peers peers, Findings findings, int house, int digit) {
        Geometry grid = board.geometry();
        int places = board.positions(house, digit);
        int first = grid.cellAt(house, Integer.numberOfTrailingZeros(places));
        for (int each = 0; each < grid.houseCountOf(first); each++) {
            int cover = grid.houseOf(first, each);
            if (cover == house || (places & ~peers.overlap(house, cover)) != 0) {
                continue;
            }
            int targets = board.positions(cover, digit) & ~peers.overlap(cover, house);
            if (targets != 0) {
                StepBuilder step =
                        findings.step().houseTruth("source", house, digit).houseLink("cover", cover, digit);
                for (int place : Bits.indexes(targets)) {
                    step.eliminate(grid.cellAt(cover, place), digit);
                }
                if (!step.report()) {
                    return false;
                }
            }
        }
        return true;
    }

    /** In a variant a cell can see all the places although no one house holds them. */
    private static boolean searchCommonPeers(Board board, Findings findings, int house, int digit) {
        Geometry grid = board.geometry();
        int places = board.positions(house, digit);
        int first = grid.cellAt(house, Integer.numberOfTrailingZeros(places));
        StepBuilder step = findings.step();
        for (int index = 0; index < grid.peerCount(first); index++) {
            int peer = grid.peer(first, index);
            if (board.has(peer, digit)
                    && (places & ~grid.peersIn(house, peer)) == 0
                    && !sharesOneHouse(grid, peer, house, places)) {
                step.eliminate(peer, digit);
            }
        }
        return step.houseTruth("source", house, digit)
                .variant("peers")
                .complexity(2)
                .report();
    }

    private static boolean sharesOneHouse(Geometry grid, int cell, int house, int places) {
        for (int each = 0; each < grid.houseCountOf(cell); each++) {
            if (Overlap.of(grid, house, places, grid.houseOf(cell, each)) != 0) {
                return true;
            }
        }
        return false;
    }
}
