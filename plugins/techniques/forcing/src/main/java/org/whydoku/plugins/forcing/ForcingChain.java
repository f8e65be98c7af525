package org.whydoku.plugins.forcing;

import java.util.ArrayList;
import java.util.List;
import org.pf4j.Extension;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.net.Inference;
import org.whydoku.toolkit.net.Move;
import org.whydoku.toolkit.net.Net;
import org.whydoku.toolkit.net.Refutation;

/**
 * Contradiction, cell and region forcing chains, along the strong links of the board.
 *
 * <p>One search finds all three. Chains from a candidate that remove every member of a cell or house are, read
 * backwards, chains from every member that remove the candidate. They are told that way unless they share many links.
 */
@Extension(points = Strategy.class)
public final class ForcingChain extends ForcingStrategy {

    private static final int MOST_REPEATED_LINKS = 2;

    /** One case: its first candidate, and those that it forces in turn. */
    private record Branch(int start, List<Move.Forced> moves) {
        int end() {
            return moves.isEmpty() ? start : moves.get(moves.size() - 1).candidate();
        }

        Claim claim() {
            List<Claim> claims = new ArrayList<>();
            for (Move.Forced move : moves) {
                claims.add(move.claim());
            }
            return Claim.fails(start, Proof.chain(claims));
        }
    }

    /** Called by the host. */
    public ForcingChain() {
        super(Inference.STRONG_LINKS);
    }

    @Override
    public Technique technique() {
        return Technique.builder("forcing-chain", Level.EXTREME, 500).rank(80).build();
    }

    @Override
    void describe(StepBuilder step, Net net, Refutation refutation) {
        int source = refutation.emptyTruth();
        List<Branch> branches = new ArrayList<>();
        int links = 0;
        for (int start : net.candidates(source, net.originalMembers(source))) {
            Branch branch = readBackwards(net, refutation, start);
            branches.add(branch);
            links += branch.moves().size();
        }
        if (links == 0 || links > refutation.moves().size() + MOST_REPEATED_LINKS) {
            super.describe(step, net, refutation);
        } else {
            describeCases(step, net, source, branches);
        }
    }

    private static Branch readBackwards(Net net, Refutation refutation, int start) {
        List<Move.Forced> moves = new ArrayList<>();
        int current = start;
        while (!net.conflict(current, refutation.assumption())) {
            Move.Forced cause = firstConflict(net, refutation, current);
            int[] pair = net.candidates(cause.truth(), net.originalMembers(cause.truth()));
            current = pair[0] == cause.candidate() ? pair[1] : pair[0];
            moves.add(new Move.Forced(current, cause.truth()));
        }
        return new Branch(start, moves);
    }

    private static Move.Forced firstConflict(Net net, Refutation refutation, int candidate) {
        for (Move move : refutation.moves()) {
            if (move instanceof Move.Forced forced && net.conflict(forced.candidate(), candidate)) {
                return forced;
            }
        }
        throw new IllegalStateException("a refutation removes every candidate that it relies on");
    }

    private static void describeCases(StepBuilder step, Net net, int source, List<Branch> branches) {
        int[] ends = branches.stream().mapToInt(Branch::end).distinct().sorted().toArray();
        markTruth(step, "source", net, source);
        List<Claim> cases = new ArrayList<>();
        for (Branch branch : branches) {
            mark(step, "source", branch.start());
            for (Move.Forced move : branch.moves()) {
                if (move.candidate() != branch.end()) {
                    mark(step, "forced", move.candidate());
                }
            }
            if (!branch.moves().isEmpty()) {
                cases.add(branch.claim());
            }
        }
        cases.add(Claim.contradiction(Proof.empty(source)));
        for (int end : ends) {
            mark(step, "end", end);
        }
        conclude(step, net, ends);
        step.claim(Claim.holds(ends, Proof.chain(cases)))
                .variant((Truth.isCell(source) ? "cell" : "house") + (ends.length == 1 ? "-agree" : ""));
    }
}
