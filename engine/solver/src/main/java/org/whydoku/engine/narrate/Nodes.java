package org.whydoku.engine.narrate;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.engine.trace.Premises;

/** Works with the nodes of an argument: small sorted sets of candidates. */
final class Nodes {
    static final int[] NONE = {};

    private Nodes() {}

    static int[] where(int[] candidates, IntPredicate test) {
        IntArrayList kept = new IntArrayList(candidates.length);
        for (int candidate : candidates) {
            if (test.test(candidate) && !kept.contains(candidate)) {
                kept.add(candidate);
            }
        }
        return kept.toSortedArray();
    }

    static int[] union(int[] first, int[] second) {
        int[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return where(both, candidate -> true);
    }

    static int digitsOf(int[] node) {
        int digits = 0;
        for (int candidate : node) {
            digits |= Digits.of(Candidate.digit(candidate));
        }
        return digits;
    }

    static boolean contains(int[] node, int candidate) {
        return Arrays.binarySearch(node, candidate) >= 0;
    }

    static int[] live(int[] candidates, Position position) {
        return where(candidates, each -> Digits.has(position.candidates(Candidate.cell(each)), Candidate.digit(each)));
    }

    /** Returns the live candidates of the cited truths and cells that the proof's links and pairs leave unexplained. */
    static int[] uncovered(Proof proof, Position position) {
        Geometry geometry = position.geometry();
        IntArrayList members = new IntArrayList();
        for (int truth : proof.truths()) {
            addMembers(members, geometry, truth);
        }
        for (int cell : CitedRules.cellsOf(proof, geometry)) {
            addMembers(members, geometry, Truth.ofCell(cell));
        }
        int[] cells = proof.cells();
        int[] pairs = proof.pairs();
        for (int index = 0; index < cells.length; index++) {
            for (int digit :
                    Digits.toArray(position.candidates(cells[index]) & ~(index < pairs.length ? pairs[index] : 0))) {
                members.add(Candidate.of(cells[index], digit));
            }
        }
        IntArrayList covered = new IntArrayList();
        for (int link : proof.links()) {
            addMembers(covered, geometry, link);
        }
        // Where two truths of a cover cross, one link is not enough.
        boolean counts = proof.form().equals(Proof.COVER);
        return where(
                live(members.toArray(), position),
                member -> covered.count(each -> each == member) < (counts ? members.count(each -> each == member) : 1));
    }

    /** Returns whether the candidate cannot be true together with any of the node's. */
    static boolean against(Geometry geometry, int candidate, int[] node) {
        for (int other : node) {
            boolean conflict = Candidate.cell(candidate) == Candidate.cell(other)
                    ? candidate != other
                    : Candidate.digit(candidate) == Candidate.digit(other)
                            && geometry.sees(Candidate.cell(candidate), Candidate.cell(other));
            if (!conflict) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether two nodes, neither empty, cannot both be true. */
    static boolean weaklyLinked(Geometry geometry, int[] first, int[] second) {
        for (int candidate : first) {
            if (!against(geometry, candidate, second)) {
                return false;
            }
        }
        return first.length > 0 && second.length > 0;
    }

    /** Returns the cells that a proof cites as truths or swaps. */
    static int[] cellsOf(Proof proof) {
        IntArrayList cells = IntArrayList.newListWith(proof.cells());
        for (int truth : proof.truths()) {
            if (Truth.isCell(truth) && !cells.contains(Truth.cell(truth))) {
                cells.add(Truth.cell(truth));
            }
        }
        return cells.toSortedArray();
    }

    private static void addMembers(IntArrayList members, Geometry geometry, int truth) {
        for (int index = 0; index < geometry.size(); index++) {
            members.add(Premises.member(geometry, truth, index));
        }
    }
}
