package org.whydoku.plugins.wings;

import java.util.List;
import org.pf4j.Extension;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;

/** A pivot XY that sees the pincers XZ and YZ: one of the pincers is Z. */
@Extension
public final class XyWing implements Strategy {

    @Override
    public Technique technique() {
        return Technique.builder("xy-wing", Level.HARD, 160).rank(130).build();
    }

    @Override
    public void find(Board board, Findings findings) {
        BentSet.search(board, findings, 3, 2, 2, XyWing::report);
    }

    private static boolean report(BentSet wing, Board board, Findings findings) {
        int pivot = wing.cell(0);
        int first = wing.cell(1);
        int second = wing.cell(2);
        int z = wing.looseDigit();
        int x = Digits.first(board.candidates(first) & ~Digits.of(z));
        int y = Digits.first(board.candidates(second) & ~Digits.of(z));
        Proof chain = Proof.chain(List.of(
                Claim.forced(Candidate.of(first, x), Truth.ofCell(first)),
                Claim.forced(Candidate.of(pivot, y), Truth.ofCell(pivot)),
                Claim.forced(Candidate.of(second, z), Truth.ofCell(second))));
        return wing.step(findings)
                .cellTruth("pivot", pivot)
                .cellTruth("first", first)
                .cellTruth("second", second)
                .digits("x", Digits.of(x))
                .digits("y", Digits.of(y))
                .claim(Claim.holds(new int[] {Candidate.of(first, z), Candidate.of(second, z)}, chain))
                .report();
    }
}
