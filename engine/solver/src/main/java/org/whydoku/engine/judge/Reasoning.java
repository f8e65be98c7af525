package org.whydoku.engine.judge;

import java.util.List;
import org.eclipse.collections.api.list.primitive.IntList;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.proof.Proof;
import org.whydoku.engine.trace.Fact;

/**
 * What the user wrote, read but not yet judged.
 *
 * @param stated the conclusions that they named, if any
 * @param finishes whether they also claim that only singles are left afterwards
 */
record Reasoning(Argument argument, List<Fact> stated, boolean finishes) {
    sealed interface Argument {}

    /** No argument at all. */
    record Bare() implements Argument {}

    /** The cells of a pattern, and its digits if those were named. */
    record Marked(IntList cells, int digits) implements Argument {}

    /** Cases, each a supposition and the moves that follow from it in turn. */
    record Net(List<List<Move>> cases) implements Argument {}

    /** A fact; or with a {@code trial} a supposition within a case, which those moves refute. */
    record Move(Fact fact, @Nullable List<Move> trial) {
        /** Returns how many arrows are written within the move. */
        int links() {
            return trial == null ? 0 : linksOf(trial);
        }

        static int linksOf(List<Move> moves) {
            return moves.stream().mapToInt(move -> 1 + move.links()).sum();
        }
    }

    record Chains(List<Chain> chains) implements Argument {}

    /** Link {@code i} joins the nodes {@code i} and {@code i + 1}. */
    record Chain(List<Node> nodes, List<Link> links) {}

    /**
     * A link.
     *
     * @param number its place among all the links written, from 1
     * @param set the cells after the parentheses that it stands in; none if it stands between two nodes' cells
     * @param basis what it is said to rest on, if anything
     */
    record Link(
            int number,
            boolean strong,
            IntList set,
            @Nullable Basis basis) {
        Link(int number, boolean strong, IntList set) {
            this(number, strong, set, null);
        }
    }

    /** What a strong link rests on, where its two sides do not tell. */
    sealed interface Basis {}

    /** Cells that would allow two solutions. */
    record Deadly(IntList cells) implements Basis {}

    /** A proof that the two sides cannot both be false, which is still to be checked. */
    record Cited(Proof proof) implements Basis {}

    /**
     * A statement that each of its parts has a true candidate. A locked set has a part for each digit, in the order
     * written, and a fish one for each house of its cover.
     *
     * @param base the truths of a fish; else none
     */
    record Node(List<IntList> parts, IntList base) {
        Node(List<IntList> parts) {
            this(parts, Candidates.of());
        }
    }
}
