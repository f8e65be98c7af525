package org.whydoku.engine.judge;

import java.util.List;
import org.eclipse.collections.api.list.primitive.IntList;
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

    /** Cases, each a supposition and the facts that follow from it in turn. */
    record Net(List<List<Fact>> cases) implements Argument {}

    record Chains(List<Chain> chains) implements Argument {}

    /** Link {@code i} joins the nodes {@code i} and {@code i + 1}. */
    record Chain(List<Node> nodes, List<Link> links) {}

    /**
     * A link.
     *
     * @param number its place among all the links written, from 1
     * @param set the cells after the parentheses that it stands in; none if it stands between two nodes' cells
     */
    record Link(int number, boolean strong, IntList set) {}

    /**
     * A statement that each of its parts has a true candidate. Only the locked side of an almost locked set has several
     * parts, one for each digit, in the order written.
     */
    record Node(List<IntList> parts) {}
}
