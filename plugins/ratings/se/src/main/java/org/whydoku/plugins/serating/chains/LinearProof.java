package org.whydoku.plugins.serating.chains;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.plugins.serating.grid.Shape;

/** Proves a cycle or a forcing chain from its strong links. */
final class LinearProof {
    private final Shape shape;
    private final LinkGraph graph;
    private final int[] links;

    LinearProof(Shape shape, LinkGraph graph, int[] links) {
        this.shape = shape;
        this.graph = graph;
        this.links = links;
    }

    Evidence of(Deduction step) {
        int[] nodes = new int[2 * links.length];
        for (int index = 0; index < links.length; index++) {
            nodes[2 * index] = Node.off(off(index));
            nodes[2 * index + 1] = Node.on(on(index));
        }
        if (step.target != Deduction.NO_NODE) {
            return new Evidence(List.of(eitherEnd(0, links.length)), nodes, -1);
        }
        Map<List<Integer>, Claim> byCut = new HashMap<>();
        List<Claim> claims = new ArrayList<>();
        for (int removal : step.removals) {
            claims.add(byCut.computeIfAbsent(longestCut(removal), cut -> eitherEnd(cut.get(0), cut.get(1))));
        }
        return new Evidence(claims, nodes, -1);
    }

    /** Returns the first link and the length of the longest stretch of a cycle whose two ends see the candidate. */
    private List<Integer> longestCut(int removal) {
        for (int length = links.length; length > 0; length--) {
            for (int first = 0; first < links.length; first++) {
                if (shape.repeats(removal, off(first)) && shape.repeats(removal, on(first + length - 1))) {
                    return List.of(first, length);
                }
            }
        }
        throw new IllegalStateException("a cycle removes a candidate that it does not see");
    }

    private Claim eitherEnd(int first, int length) {
        List<Claim> forced = new ArrayList<>();
        for (int index = first; index < first + length; index++) {
            int truth = graph.linkTruth[links[index % links.length]];
            forced.add(Claim.forced(shape.toApiCandidate(on(index)), shape.toApiTruth(truth)));
        }
        int start = shape.toApiCandidate(off(first));
        int end = shape.toApiCandidate(on(first + length - 1));
        return Claim.holds(start == end ? new int[] {start} : new int[] {start, end}, Proof.chain(forced));
    }

    private int off(int index) {
        return graph.linkFrom[links[index % links.length]];
    }

    private int on(int index) {
        return graph.linkTo[links[index % links.length]];
    }
}
