package org.whydoku.plugins.forcing;

import java.util.ArrayList;
import java.util.List;
import org.pf4j.Extension;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.links.Conflicts;
import org.whydoku.toolkit.net.Inference;
import org.whydoku.toolkit.net.Move;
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

    /** One case: its first candidate, the candidates that it forces in turn, and the claims that say so. */
    private record Branch(int start, List<Integer> forced, List<Claim> claims) {
        int end() {
            return forced.isEmpty() ? start : forced.get(forced.size() - 1);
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
    void describe(StepBuilder step, Board board, Refutation refutation) {
        List<Branch> branches = new ArrayList<>();
        int links = 0;
        for (int start : refutation.contradiction().premises()) {
            Branch branch = readBackwards(board.geometry(), refutation, start);
            branches.add(branch);
            links += branch.forced().size();
        }
        if (links == 0 || links > refutation.moves().size() + MOST_REPEATED_LINKS) {
            super.describe(step, board, refutation);
        } else {
            describeCases(step, board, refutation.contradiction().truths()[0], branches);
        }
    }

    private static Branch readBackwards(Geometry geometry, Refutation refutation, int start) {
        Branch branch = new Branch(start, new ArrayList<>(), new ArrayList<>());
        while (!Conflicts.withAll(geometry, branch.end(), new int[] {refutation.assumption()})) {
            Move cause = firstConflict(geometry, refutation, branch.end());
            branch.forced().add(cause.premises()[0]);
            branch.claims().add(Claim.forced(branch.end(), cause.truths()[0]));
        }
        return branch;
    }

    private static Move firstConflict(Geometry geometry, Refutation refutation, int candidate) {
        for (Move move : refutation.moves()) {
            if (Conflicts.withAll(geometry, candidate, move.options())) {
                return move;
            }
        }
        throw new IllegalStateException("a refutation removes every candidate that it relies on");
    }

    private static void describeCases(StepBuilder step, Board board, int source, List<Branch> branches) {
        int[] ends = branches.stream().mapToInt(Branch::end).distinct().sorted().toArray();
        markTruth(step, "source", board, source);
        List<Claim> cases = new ArrayList<>();
        for (Branch branch : branches) {
            Conflicts.mark(step, "source", new int[] {branch.start()});
            int[] passed = branch.forced().stream().mapToInt(Integer::intValue).toArray();
            Conflicts.mark(step, "forced", Conflicts.without(passed, ends));
            if (passed.length > 0) {
                cases.add(Claim.fails(branch.start(), Proof.chain(branch.claims())));
            }
        }
        cases.add(Claim.contradiction(Proof.empty(source)));
        Conflicts.mark(step, "end", ends);
        if (ends.length == 1) {
            step.place(Candidate.cell(ends[0]), Candidate.digit(ends[0]));
        } else {
            Conflicts.eliminate(step, Conflicts.common(board, ends));
        }
        step.claim(Claim.holds(ends, Proof.chain(cases)))
                .variant((Truth.isCell(source) ? "cell" : "house") + (ends.length == 1 ? "-agree" : ""));
    }
}
