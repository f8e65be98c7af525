package org.whydoku.engine.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.collections.api.list.primitive.IntList;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;

/**
 * Takes the patterns out of a chain that needs them whole. In {@code A = pattern - B = C} no single part of the pattern
 * may rule out all of B, and yet A or C is true. So the three links become the one strong link {@code A = C}.
 */
final class Folding {
    private final Candidates candidates;
    private final LinkCheck linkCheck;
    private final PatternLinks patterns;
    private final List<Reasoning.Node> nodes;
    private final List<Reasoning.Link> links;

    private Folding(Reasoning.Chain chain, Candidates candidates, LinkCheck linkCheck, PatternLinks patterns) {
        this.candidates = candidates;
        this.linkCheck = linkCheck;
        this.patterns = patterns;
        nodes = new ArrayList<>(chain.nodes());
        links = new ArrayList<>(chain.links());
    }

    /** Returns the chain with every pattern folded that can be. */
    static Reasoning.Chain of(
            Reasoning.Chain chain, Candidates candidates, LinkCheck linkCheck, PatternLinks patterns) {
        Folding folding = new Folding(chain, candidates, linkCheck, patterns);
        for (int first = 0; first + 3 < folding.nodes.size(); first++) {
            if (folding.fold(first, 1) || folding.fold(first + 3, -1)) {
                first = -1;
            }
        }
        return new Reasoning.Chain(folding.nodes, folding.links);
    }

    /** Folds the four nodes that begin with a pattern's spoilers and run in a direction. */
    private boolean fold(int start, int direction) {
        int first = Math.min(start, start + 3 * direction);
        List<Reasoning.Link> three = links.subList(first, first + 3);
        IntList spoilers = plain(start);
        IntList victims = plain(start + 2 * direction);
        IntList end = plain(start + 3 * direction);
        if (!three.get(0).strong()
                || three.get(1).strong()
                || !three.get(2).strong()
                || spoilers.isEmpty()
                || victims.isEmpty()
                || end.isEmpty()) {
            return false;
        }
        Optional<Proof> folded = patterns.rulingOut(victims, nodes.get(start + direction), spoilers)
                .flatMap(pattern -> strong(three.get(1 + direction), victims, end)
                        .map(last -> Proof.chain(
                                List.of(Claim.fails(victims.toArray(), pattern), Claim.contradiction(last)))));
        folded.ifPresent(proof -> {
            int number = three.get(0).number();
            three.clear();
            links.add(first, new Reasoning.Link(number, true, Candidates.of(), new Reasoning.Cited(proof)));
            nodes.subList(first + 1, first + 3).clear();
        });
        return folded.isPresent();
    }

    private Optional<Proof> strong(Reasoning.Link link, IntList first, IntList second) {
        try {
            return Optional.of(linkCheck.strong(link, first, second, Candidates.union(first, second)));
        } catch (Flaw toldWhenTheChainIsFollowed) {
            return Optional.empty();
        }
    }

    /** Returns a node's live candidates, or none if it is a pattern. */
    private IntList plain(int node) {
        List<IntList> parts = nodes.get(node).parts();
        return parts.size() == 1 ? candidates.live(parts.get(0)) : Candidates.of();
    }
}
