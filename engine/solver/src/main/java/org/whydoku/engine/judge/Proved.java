package org.whydoku.engine.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.engine.trace.OwnStep;
import org.whydoku.engine.trace.Role;
import org.whydoku.engine.trace.Step;

/** Collects the claims of an argument that holds, and what they conclude. */
final class Proved {
    private final Candidates candidates;
    private final IntArrayList placements = new IntArrayList();
    private final IntArrayList eliminations = new IntArrayList();
    private final List<Claim> claims = new ArrayList<>();

    Proved(Candidates candidates) {
        this.candidates = candidates;
    }

    /** Takes a proof that one of these candidates is true, if that leads to something new. */
    void oneOf(IntList node, Proof proof) {
        if (node.size() == 1) {
            place(node.getFirst(), proof);
        } else {
            eliminate(candidates.against(node), Claim.holds(node.toArray(), proof));
        }
    }

    void place(int candidate, Proof proof) {
        if (!placements.contains(candidate)) {
            placements.add(candidate);
            claims.add(Claim.holds(candidate, proof));
        }
    }

    void eliminate(IntList victims, Claim claim) {
        IntList further = victims.reject(victim -> eliminations.contains(victim) || isImplied(victim));
        if (further.notEmpty()) {
            eliminations.addAll(further);
            claims.add(claim);
        }
    }

    /** Returns the user's own step, unless nothing follows. */
    Optional<Step> step(List<Role> roles) {
        return claims.isEmpty()
                ? Optional.empty()
                : Optional.of(OwnStep.of(
                        placements.toSortedList(),
                        eliminations.reject(this::isImplied).sortThis(),
                        claims,
                        roles));
    }

    private boolean isImplied(int victim) {
        return placements.anySatisfy(placement -> candidates.conflict(victim, placement));
    }
}
