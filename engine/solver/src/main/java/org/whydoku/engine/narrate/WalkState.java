package org.whydoku.engine.narrate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;

/** Which of a position's candidates a walk has ruled out so far, and by what. */
final class WalkState {
    private final Position position;
    /** For each candidate that is out, the true node that ruled it out; empty if it was supposed or shown false. */
    private final int[][] rivals;

    /** For each candidate that is out, the pattern that ruled it out, if one did. */
    private final @Nullable CoverPattern[] patterns;

    private final BitSet out = new BitSet();
    /** The candidates that went out, and as complements those that were taken as placed. */
    private final List<Integer> trail = new ArrayList<>();

    WalkState(Position position) {
        this.position = position;
        rivals = new int[Candidate.limit(position.geometry())][];
        patterns = new CoverPattern[rivals.length];
    }

    Position position() {
        return position;
    }

    /** Returns those of the candidates that the position has and that are not out. */
    int[] live(int[] candidates) {
        return Nodes.where(Nodes.live(candidates, position), candidate -> !out.get(candidate));
    }

    /** Returns the claim's {@link #options} that are out, which is why it follows now. */
    int[] gone(Claim claim) {
        return Nodes.where(options(claim), out::get);
    }

    /** Returns the candidates that a proof other than a chain needs one of. */
    int[] options(Claim claim) {
        // Trying cases has no links or pairs to tell the pattern from its ways out, but a claim that holds names them.
        Proof proof = claim.proof();
        boolean tries =
                proof.form().equals(Proof.CASES) || (proof.form().equals(Proof.SWAP) && proof.pairs().length == 0);
        return claim.isHolds() && tries && claim.candidates().length > 0
                ? Nodes.live(claim.candidates(), position)
                : Nodes.uncovered(claim.proof(), position);
    }

    int[] rivalOf(int candidate) {
        return rivals[candidate];
    }

    @Nullable
    CoverPattern patternAgainst(int candidate) {
        return patterns[candidate];
    }

    /** Rules out what conflicts with one part of a locked pattern. */
    void takeAsLocked(CoverPattern pattern, int[] part, int[] victims) {
        for (int victim : live(victims)) {
            ruleOut(victim, part);
            patterns[victim] = pattern;
        }
    }

    void takeAsTrue(int[] node) {
        Geometry geometry = position.geometry();
        int cell = Candidate.cell(node[0]);
        if (node.length == 1) {
            trail.add(~node[0]);
        }
        for (int peer : geometry.peers(cell)) {
            ruleOutIfAgainst(Candidate.of(peer, Candidate.digit(node[0])), node);
        }
        for (int digit = 1; digit <= geometry.size(); digit++) {
            ruleOutIfAgainst(Candidate.of(cell, digit), node);
        }
    }

    void takeAsFalse(int[] node) {
        for (int candidate : node) {
            ruleOut(candidate, Nodes.NONE);
        }
    }

    int mark() {
        return trail.size();
    }

    void restore(int mark) {
        while (trail.size() > mark) {
            int undone = trail.remove(trail.size() - 1);
            if (undone >= 0) {
                out.clear(undone);
            }
        }
    }

    /** Returns the position's candidates that were out at a mark. */
    int[] outAt(int mark) {
        return Nodes.live(trailUpTo(mark).filter(entry -> entry >= 0).toArray(), position);
    }

    /** Returns the candidates that were taken as placed at a mark. */
    int[] placedAt(int mark) {
        return trailUpTo(mark)
                .filter(entry -> entry < 0)
                .map(entry -> ~entry)
                .distinct()
                .sorted()
                .toArray();
    }

    /** Returns the one of these candidates that went out last, if any is out. */
    int[] lastOut(int[] candidates) {
        for (int at = trail.size() - 1; at >= 0; at--) {
            int entry = trail.get(at);
            if (Arrays.stream(candidates).anyMatch(candidate -> candidate == entry)) {
                return new int[] {entry};
            }
        }
        return Nodes.NONE;
    }

    private IntStream trailUpTo(int mark) {
        return trail.subList(0, mark).stream().mapToInt(Integer::intValue);
    }

    private void ruleOutIfAgainst(int candidate, int[] node) {
        if (Nodes.against(position.geometry(), candidate, node)) {
            ruleOut(candidate, node);
        }
    }

    private void ruleOut(int candidate, int[] rival) {
        if (!out.get(candidate)) {
            out.set(candidate);
            rivals[candidate] = rival;
            patterns[candidate] = null;
            trail.add(candidate);
        }
    }
}
