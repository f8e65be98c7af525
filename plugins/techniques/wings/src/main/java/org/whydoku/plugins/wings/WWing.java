package org.whydoku.plugins.wings;

import java.util.List;
import org.pf4j.Extension;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.CellSet;
import org.whydoku.toolkit.Peers;
import org.whydoku.toolkit.Places;

/** Two cells XZ that between them see every place for X in some house: one of them is Z. */
@Extension
public final class WWing implements Strategy {

    @Override
    public Technique technique() {
        return Technique.builder("w-wing", Level.HARD, 150).rank(120).build();
    }

    @Override
    public void find(Board board, Findings findings) {
        CellSet bivalue = Places.on(board).bivalue();
        int count = bivalue.count();
        for (int first = bivalue.first(); first >= 0 && findings.spend(count); first = bivalue.after(first)) {
            int pair = board.candidates(first);
            int low = Digits.first(pair);
            int high = Digits.first(pair & (pair - 1));
            for (int second = bivalue.after(first); second >= 0; second = bivalue.after(second)) {
                if (board.candidates(second) == pair
                        && !board.geometry().sees(first, second)
                        && !(link(board, findings, first, second, low, high)
                                && link(board, findings, first, second, high, low))) {
                    return;
                }
            }
        }
    }

    /** Reports the wing through the house with the fewest places for {@code x}, if there is one. */
    private static boolean link(Board board, Findings findings, int first, int second, int x, int z) {
        Geometry geometry = board.geometry();
        Peers peers = Peers.on(board);
        if (!Places.on(board).of(z).intersects(peers.of(first), peers.of(second))) {
            return true;
        }
        int best = -1;
        int fewest = Integer.MAX_VALUE;
        for (int house = 0; house < geometry.houseCount(); house++) {
            int positions = board.positions(house, x);
            int beyondFirst = positions & ~geometry.peersIn(house, first);
            int beyondSecond = positions & ~geometry.peersIn(house, second);
            if (beyondFirst != 0
                    && beyondSecond != 0
                    && (beyondFirst & beyondSecond) == 0
                    && Integer.bitCount(positions) < fewest) {
                best = house;
                fewest = Integer.bitCount(positions);
            }
        }
        return (best < 0 || report(board, findings, first, second, best, x, z))
                && findings.spend(geometry.houseCount());
    }

    private static boolean report(Board board, Findings findings, int first, int second, int house, int x, int z) {
        Geometry geometry = board.geometry();
        int positions = board.positions(house, x);
        int beyondFirst = positions & ~geometry.peersIn(house, first);
        int[] nearSecond = new int[Integer.bitCount(beyondFirst)];
        for (int index = 0; beyondFirst != 0; beyondFirst &= beyondFirst - 1) {
            nearSecond[index++] = Candidate.of(geometry.cellAt(house, Integer.numberOfTrailingZeros(beyondFirst)), x);
        }
        Proof chain = Proof.chain(List.of(
                Claim.forced(Candidate.of(first, x), Truth.ofCell(first)),
                Claim.holds(nearSecond, Proof.empty(Truth.ofHouse(house, x))),
                Claim.forced(Candidate.of(second, z), Truth.ofCell(second))));
        StepBuilder step = findings.step()
                .cellTruth("pincer", first)
                .cellTruth("pincer", second)
                .houseTruth("link", house, x)
                .digits("x", Digits.of(x))
                .digits("z", Digits.of(z))
                .claim(Claim.holds(new int[] {Candidate.of(first, z), Candidate.of(second, z)}, chain))
                .complexity(Integer.bitCount(positions) + 1);
        for (int peer : geometry.peers(first)) {
            if (geometry.sees(peer, second)) {
                step.eliminate(peer, z);
            }
        }
        return step.report();
    }
}
