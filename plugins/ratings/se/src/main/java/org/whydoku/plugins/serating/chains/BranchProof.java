package org.whydoku.plugins.serating.chains;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.plugins.serating.grid.IntList;
import org.whydoku.plugins.serating.grid.Marks;
import org.whydoku.plugins.serating.grid.Shape;

/** Proves a step of a {@link BranchSearch}: the opposite of its conclusion is assumed, and every branch then fails. */
final class BranchProof {
    private final Shape shape;
    private final Forest forest;
    private final Implications implications;
    private final Deduction step;
    private final IntList shown = new IntList();

    BranchProof(Shape shape, Forest forest, Deduction step) {
        this.shape = shape;
        this.forest = forest;
        this.step = step;
        implications = forest.implications;
    }

    Evidence of(int[] starts, int[] ends) {
        List<Claim> refutation = new ArrayList<>();
        if (starts.length == 1) {
            refutation.addAll(line(starts[0], ends));
        } else {
            for (int index = 0; index < starts.length; index++) {
                addCase(refutation, starts[index], line(starts[index], ends[index]));
            }
            if (step.kind != ChainKind.DOUBLE) {
                refutation.add(Claim.contradiction(Proof.empty(shape.toApiTruth(step.source))));
            }
        }
        int target = shape.toApiCandidate(Node.candidate(step.target));
        Proof proof = Proof.chain(refutation);
        Claim claim = Node.isOn(step.target) ? Claim.holds(target, proof) : Claim.fails(target, proof);
        int clash = starts.length == 1 ? Node.candidate(implications.nodes[ends[0]]) : -1;
        return new Evidence(List.of(claim), shown.toArray(), clash);
    }

    /** A start with no line of its own conflicts with the assumption directly. The off start is the case left over. */
    private void addCase(List<Claim> refutation, int start, List<Claim> line) {
        if (!Node.isOn(start)) {
            refutation.addAll(line);
        } else if (!line.isEmpty()) {
            refutation.add(Claim.fails(shape.toApiCandidate(Node.candidate(start)), Proof.chain(line)));
        }
    }

    /** Returns the claims that lead from a start to these entries, the last of them being the contradiction. */
    private List<Claim> line(int start, int... ends) {
        IntList entries = needed(start, ends);
        List<Claim> claims = new ArrayList<>();
        boolean endsForced = false;
        for (int index = 0; index < entries.size(); index++) {
            int entry = entries.get(index);
            int node = implications.nodes[entry];
            shown.add(node);
            Lemma lemma = implications.lemma(entry);
            if (lemma != null) {
                Claim claim = claimOf(lemma, Node.candidate(node));
                if (!claims.contains(claim)) {
                    claims.add(claim);
                }
                endsForced = false;
            } else if (Node.isOn(node) && entry != forest.first(start)) {
                int truth = shape.toApiTruth(implications.truth(entry));
                claims.add(Claim.forced(shape.toApiCandidate(Node.candidate(node)), truth));
                endsForced = true;
            }
        }
        if (endsForced) {
            claims.add(Claim.contradiction(claims.remove(claims.size() - 1).proof()));
        } else if (!claims.isEmpty()) {
            int emptied = shape.cell(Node.candidate(step.target));
            claims.add(Claim.contradiction(Proof.empty(shape.toApiTruth(emptied))));
        }
        return claims;
    }

    /**
     * Lists the entries that the ends rest on, in order. For an inner chain these are not the parents that the scale
     * counts, which leave out what the chain's own patterns need.
     */
    private IntList needed(int start, int[] ends) {
        Marks known = new Marks(forest.end(start) + 1);
        IntList entries = new IntList();
        for (int end : ends) {
            known.add(end);
            entries.add(end);
        }
        for (int next = 0; next < entries.size(); next++) {
            int entry = entries.get(next);
            Lemma lemma = implications.lemma(entry);
            if (lemma == null || lemma.chain == null) {
                implications.addParents(entry, known, entries);
                continue;
            }
            BitSet cited = new BitSet();
            addTruths(claimOf(lemma, Node.candidate(implications.nodes[entry])).proof(), cited);
            for (int earlier = forest.first(start); earlier < lemma.stall; earlier++) {
                int node = implications.nodes[earlier];
                if (!Node.isOn(node) && isInAny(cited, Node.candidate(node)) && known.add(earlier)) {
                    entries.add(earlier);
                }
            }
        }
        entries.sortDistinct();
        return entries;
    }

    private static Claim claimOf(Lemma lemma, int removal) {
        int index = 0;
        while (lemma.removals[index] != removal) {
            index++;
        }
        return Objects.requireNonNull(lemma.evidence).claimFor(index);
    }

    private void addTruths(Proof proof, BitSet cited) {
        for (int truth : proof.truths()) {
            cited.set(shape.fromApiTruth(truth));
        }
        for (Claim claim : proof.claims()) {
            addTruths(claim.proof(), cited);
        }
    }

    private boolean isInAny(BitSet truths, int candidate) {
        for (int at = shape.firstSlot[candidate]; at < shape.firstSlot[candidate + 1]; at++) {
            if (truths.get(Shape.truthOf(shape.slots[at]))) {
                return true;
            }
        }
        return false;
    }
}
