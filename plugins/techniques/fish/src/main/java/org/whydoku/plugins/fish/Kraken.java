package org.whydoku.plugins.fish;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.toolkit.CellSet;
import org.whydoku.toolkit.Peers;
import org.whydoku.toolkit.fish.Fish;
import org.whydoku.toolkit.links.StrongLink;

/** A fish, and the chains by which a target rules out its fins and its places in the last cover line. */
final class Kraken {
    private final Board board;
    private final int target;
    private final Fish fish;
    private final CellSet lost;
    private final CellSet kept;
    private final Map<Integer, Claim> forced = new LinkedHashMap<>();

    Kraken(Board board, int target, Fish found, Consequences consequences) {
        this.board = board;
        this.target = target;
        fish = new Fish(board);
        fish.copy(found);
        // Places in the other cover lines do no harm, so they need no chain.
        lost = new CellSet(board.geometry()).setAnd(fish.body(), consequences.ruledOut(fish.digit()));
        for (int index = 0; index < fish.size() - 1; index++) {
            lost.andNot(Peers.on(board).house(fish.cover(index)));
        }
        kept = new CellSet(board.geometry()).setAndNot(fish.body(), lost);
        for (int cell : lost.toArray()) {
            for (StrongLink link : consequences.chainAgainst(Candidate.of(cell, fish.digit()))) {
                forced.putIfAbsent(link.to()[0], link.claim());
            }
        }
    }

    /** Without a chain it is a finned fish. With the target in its base, or a base line cut off, it is no fish at all. */
    boolean isProper() {
        for (int index = 0; index < fish.size(); index++) {
            if (!kept.intersects(Peers.on(board).house(fish.base(index)))) {
                return false;
            }
        }
        return !forced.isEmpty() && !(hasTargetsDigit() && fish.body().has(Candidate.cell(target)));
    }

    int complexity() {
        return 2 * (fish.size() + forced.size()) + (isTargetInCover() ? 0 : 1);
    }

    boolean report(Findings findings) {
        int digit = fish.digit();
        int[] truths = new int[fish.size()];
        int[] links = new int[fish.size() - 1];
        Arrays.setAll(truths, index -> Truth.ofHouse(fish.base(index), digit));
        Arrays.setAll(links, index -> Truth.ofHouse(fish.cover(index), digit));
        List<Claim> claims = new ArrayList<>(forced.values());
        claims.add(Claim.contradiction(Proof.cover(truths, links)));
        StepBuilder step = isTargetInCover() ? describeType1(findings) : describeType2(findings);
        for (int candidate : forced.keySet()) {
            step.markCandidates("chain", Candidate.cell(candidate), Digits.of(Candidate.digit(candidate)));
        }
        return step.eliminate(Candidate.cell(target), Candidate.digit(target))
                .claim(Claim.fails(target, Proof.chain(claims)))
                .complexity(complexity())
                .report();
    }

    private StepBuilder describeType1(Findings findings) {
        return fish.describe(findings.step()).markHouse("starved", lastCover());
    }

    private StepBuilder describeType2(Findings findings) {
        StepBuilder step = findings.step().variant("type-2").digits("digit", Digits.of(fish.digit()));
        for (int index = 0; index < fish.size(); index++) {
            step.houseTruth("base", fish.base(index), fish.digit());
        }
        for (int house : fish.covers(fish.size() - 1)) {
            step.houseLink("cover", house, fish.digit());
        }
        for (int cell : lost.toArray()) {
            step.markCell("lost", cell).markCandidates("lost", cell, Digits.of(fish.digit()));
        }
        return step;
    }

    private boolean isTargetInCover() {
        return hasTargetsDigit() && board.geometry().indexIn(lastCover(), Candidate.cell(target)) >= 0;
    }

    private boolean hasTargetsDigit() {
        return Candidate.digit(target) == fish.digit();
    }

    private int lastCover() {
        return fish.cover(fish.size() - 1);
    }
}
