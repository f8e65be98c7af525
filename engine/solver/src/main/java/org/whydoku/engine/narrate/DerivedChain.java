package org.whydoku.engine.narrate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.checker.Checker;
import org.whydoku.engine.trace.Step;

/**
 * Spells out the proof of a step that only cites a few cells and houses, as a wing does, so that it gets arrows, a walk
 * and notation like any chain. What is derived is shown only if the checker accepts it.
 */
final class DerivedChain {
    private static final int MOST_TRUTHS = 6;

    private final Position position;
    private final Geometry geometry;
    private final int[] targets;

    private DerivedChain(Position position, int[] targets) {
        this.position = position;
        this.geometry = position.geometry();
        this.targets = targets;
    }

    /** Returns the step with a chain for its proof if there is one among the sets that it cites, and else as it is. */
    static Step of(Step step, Position position) {
        if (step.claims().size() != 1 || !onlyCites(step.claims().get(0))) {
            return step;
        }
        Claim cited = step.claims().get(0);
        DerivedChain search = new DerivedChain(position, step.eliminations().toSortedArray());
        List<Integer> truths = Arrays.stream(cited.proof().truths()).boxed().toList();
        Optional<Claim> derived =
                cited.isHolds() ? Optional.empty() : search.alternating(truths, Nodes.NONE, List.of(), Nodes.NONE);
        if (derived.isEmpty() && cited.proof().form().equals(Proof.CASES)) {
            derived = search.branching(cited, truths);
        }
        int[] placements = step.placements().toArray();
        return derived.map(List::of)
                .filter(claims -> Checker.of(position, () -> false)
                        .check(placements, search.targets, claims)
                        .isValid())
                .map(claims -> new Step(
                        step.source(),
                        step.placements(),
                        step.eliminations(),
                        claims,
                        step.roles(),
                        step.variant(),
                        step.saved(),
                        step.note()))
                .orElse(step);
    }

    /** With a link for each truth, a count is a subset or a fish, which its own picture shows better than a chain. */
    private static boolean onlyCites(Claim claim) {
        Proof proof = claim.proof();
        int truths = proof.truths().length;
        boolean chainLike =
                proof.form().equals(Proof.CASES) || (proof.form().equals(Proof.COVER) && proof.links().length < truths);
        return chainLike && truths > 1 && truths <= MOST_TRUTHS;
    }

    /** Puts the truths in a row in which each is a strong link, weakly linked to the next. */
    private Optional<Claim> alternating(List<Integer> unused, int[] start, List<Claim> moves, int[] on) {
        if (unused.isEmpty()) {
            return Nodes.weaklyLinked(geometry, on, targets)
                    ? Optional.of(Claim.holds(Nodes.union(start, on), Proof.chain(moves)))
                    : Optional.empty();
        }
        for (Integer truth : unused) {
            int[] members = members(truth);
            int[] off = Nodes.where(members, member -> Nodes.against(geometry, member, moves.isEmpty() ? targets : on));
            int[] rest = Nodes.where(members, member -> !Nodes.contains(off, member));
            if (off.length > 0 && rest.length > 0) {
                List<Integer> others = new ArrayList<>(unused);
                others.remove(truth);
                List<Claim> longer = new ArrayList<>(moves);
                longer.add(Claim.holds(rest, Proof.empty(truth)));
                Optional<Claim> chain = alternating(others, moves.isEmpty() ? off : start, longer, rest);
                if (chain.isPresent()) {
                    return chain;
                }
            }
        }
        return Optional.empty();
    }

    /** Supposes false what the conclusion stands on, and plays singles within the truths until one is empty. */
    private Optional<Claim> branching(Claim cited, List<Integer> truths) {
        int[] denied = cited.isHolds()
                ? Nodes.live(cited.candidates(), position)
                : Nodes.where(
                        Nodes.uncovered(cited.proof(), position), member -> Nodes.against(geometry, member, targets));
        WalkState state = new WalkState(position);
        state.takeAsFalse(denied);
        List<Integer> unused = new ArrayList<>(truths);
        List<Claim> moves = new ArrayList<>();
        while (!unused.isEmpty() && denied.length > 0) {
            Integer truth = Collections.min(unused, Comparator.comparingInt(each -> state.live(members(each)).length));
            int[] left = state.live(members(truth));
            moves.add(Claim.holds(left, Proof.empty(truth)));
            if (left.length != 1) {
                return left.length == 0 ? Optional.of(Claim.holds(denied, Proof.chain(moves))) : Optional.empty();
            }
            state.takeAsTrue(left);
            unused.remove(truth);
        }
        return Optional.empty();
    }

    private int[] members(int truth) {
        return Nodes.uncovered(Proof.empty(truth), position);
    }
}
