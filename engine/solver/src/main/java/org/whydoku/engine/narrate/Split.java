package org.whydoku.engine.narrate;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;

/** A split into cases: claims that each refute an option of the claim that closes them. */
final class Split {
    final List<Claim> refutations;
    final Claim closing;
    /** The candidates of which one is true when the split begins. Each is a case. */
    final int[] options;

    private Split(List<Claim> refutations, Claim closing, int[] options) {
        this.refutations = refutations;
        this.closing = closing;
        this.options = options;
    }

    /** Returns the split that begins with the first of these claims, if there is one. */
    static Optional<Split> startOf(List<Claim> claims, WalkState state) {
        int end = 0;
        while (end < claims.size() && !claims.get(end).isHolds()) {
            end++;
        }
        if (end == 0 || end == claims.size() || isChain(claims.get(end))) {
            return Optional.empty();
        }
        Claim closing = claims.get(end);
        int[] options = state.live(state.options(closing));
        IntArrayList settled = IntArrayList.newListWith(closing.candidates());
        for (Claim refutation : claims.subList(0, end)) {
            if (CoverPattern.locked(refutation).isPresent() || CitedRules.areIn(refutation.proof())) {
                // A pair, a fish or a constraint is one move, whatever it removes.
                return Optional.empty();
            }
            for (int candidate : state.live(refutation.candidates())) {
                if (!Nodes.contains(options, candidate)) {
                    return Optional.empty();
                }
                settled.add(candidate);
            }
        }
        return options.length > 1 && Arrays.equals(state.live(settled.toArray()), options)
                ? Optional.of(new Split(claims.subList(0, end), closing, options))
                : Optional.empty();
    }

    static boolean isChain(Claim claim) {
        return claim.proof().form().equals(Proof.CHAIN);
    }

    /** Returns how many claims the split takes up. */
    int length() {
        return refutations.size() + 1;
    }
}
