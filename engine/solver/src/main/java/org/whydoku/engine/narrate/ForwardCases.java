package org.whydoku.engine.narrate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;

/**
 * Reads "suppose that none of these ends is true; then every case fails" the way players tell it: "every case leads to
 * one of these ends".
 */
record ForwardCases(Split split, List<Case> cases) {

    /** A case and the claims that follow from it, the last of which is among the ends. Without any, it is itself. */
    record Case(int start, List<Claim> moves) {}

    /** Returns the reading, unless the proof has another shape or a move needs the ends to be false. */
    static Optional<ForwardCases> of(Proof proof, int[] ends, WalkState state) {
        List<Claim> claims = new ArrayList<>(proof.claims());
        Claim closing = claims.isEmpty() ? null : claims.remove(claims.size() - 1);
        if (closing == null || !standsAlone(closing)) {
            return Optional.empty();
        }
        int[] direct = Nodes.where(state.live(state.options(closing)), option -> Nodes.contains(ends, option));
        claims.add(Claim.holds(direct, closing.proof()));
        Optional<Split> split = Split.startOf(claims, state).filter(found -> found.length() == claims.size());
        if (split.isEmpty()) {
            return Optional.empty();
        }
        List<Case> cases = new ArrayList<>();
        for (int start : split.get().options) {
            Optional<List<Claim>> moves = Nodes.contains(ends, start)
                    ? Optional.of(List.of())
                    : forwards(start, refutationOf(start, claims), ends, state);
            if (moves.isEmpty()) {
                return Optional.empty();
            }
            cases.add(new Case(start, moves.get()));
        }
        return Optional.of(new ForwardCases(split.get(), cases));
    }

    private static List<Claim> refutationOf(int start, List<Claim> claims) {
        for (Claim claim : claims) {
            if (Arrays.stream(claim.candidates()).anyMatch(candidate -> candidate == start)) {
                return Split.isChain(claim) ? claim.proof().claims() : List.of(Claim.contradiction(claim.proof()));
            }
        }
        return List.of();
    }

    private static Optional<List<Claim>> forwards(int start, List<Claim> claims, int[] ends, WalkState state) {
        int mark = state.mark();
        state.takeAsTrue(new int[] {start});
        List<Claim> moves = new ArrayList<>();
        boolean arrived = false;
        for (int index = 0; index < claims.size() && !arrived && standsAlone(claims.get(index)); index++) {
            int[] open = state.live(state.options(claims.get(index)));
            if (open.length == 0) {
                break;
            }
            moves.add(Claim.holds(open, claims.get(index).proof()));
            state.takeAsTrue(open);
            arrived = Arrays.stream(open).allMatch(candidate -> Nodes.contains(ends, candidate));
        }
        state.restore(mark);
        return arrived ? Optional.of(moves) : Optional.empty();
    }

    /** One truth, or cells that outnumber their links, need one of their options whatever else is out. */
    private static boolean standsAlone(Claim claim) {
        int[] truths = claim.proof().truths();
        return claim.isHolds()
                && claim.proof().form().equals(Proof.COVER)
                && claim.proof().links().length < truths.length
                && (truths.length == 1 || Nodes.cellsOf(claim.proof()).length == truths.length);
    }
}
