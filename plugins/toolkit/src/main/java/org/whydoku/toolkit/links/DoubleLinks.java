package org.whydoku.toolkit.links;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;

/**
 * Finds loops of two almost locked sets that lock a third digit in one of them. Read as a chain, such a loop passes
 * that set twice, so {@link ChainSearch} would take it for a chain of three.
 */
public final class DoubleLinks {
    private static final int LENGTH_AS_CHAIN = 3;

    private final Board board;
    private final LinkGraph graph;
    private final StrongLinks strong;

    // For each partner link: when it was last met, and by which pair of nodes.
    private long[] metAt = {};
    private int[] metFrom = {};
    private int[] metNode = {};
    private long visit;

    private List<StrongLink> best = List.of();
    private int bestCost;
    private long work;

    private DoubleLinks(Board board) {
        this.board = board;
        graph = LinkGraph.on(board, Links.SETS);
        strong = graph.strong;
    }

    /** Returns the smallest such loop for each candidate that one removes. */
    public static List<Chain> find(Board board, Findings findings) {
        return board.shared(DoubleLinks.class, DoubleLinks::new).findAll(findings);
    }

    private List<Chain> findAll(Findings findings) {
        Targets targets = ChainSearch.on(board).targets;
        targets.measure(LinkGraph.on(board, Links.SETS), LENGTH_AS_CHAIN, true, findings);
        if (metAt.length < strong.count()) {
            metAt = Arrays.copyOf(metAt, 2 * strong.count());
            metFrom = new int[metAt.length];
            metNode = new int[metAt.length];
        }
        List<Chain> loops = new ArrayList<>();
        for (int target = 0; target < targets.count(); target++) {
            work = 0;
            if (targets.length(target) != Targets.NO_CHAIN && findAgainst(targets.candidate(target))) {
                loops.add(new Chain(board, best));
            }
            if (!findings.spend(work)) {
                break;
            }
        }
        return loops;
    }

    private boolean findAgainst(int target) {
        bestCost = Integer.MAX_VALUE;
        int row = graph.weak.rowOfCandidate(target);
        int digit = Candidate.digit(target);
        for (int node = graph.weak.first(row, digit); node != Nodes.NONE; node = graph.weak.after(row, node)) {
            for (int end = strong.firstAtNode(node); end != StrongLinks.NONE; end = strong.nextAtNode(end)) {
                findPartners(strong.link(end), node);
            }
        }
        return bestCost < Integer.MAX_VALUE;
    }

    private void findPartners(int link, int locked) {
        visit++;
        for (int end = strong.firstEnd(link); end < strong.firstEnd(link + 1); end++) {
            int from = strong.node(end);
            if (from != locked && strong.cost(link) < bestCost) {
                int row = graph.weak.rowOfNode(from);
                int node = graph.weak.first(row, graph.nodes.digit(from));
                for (; node != Nodes.NONE; node = graph.weak.after(row, node)) {
                    meet(link, from, node);
                }
            }
        }
    }

    private void meet(int link, int from, int node) {
        for (int end = strong.firstAtNode(node); end != StrongLinks.NONE; end = strong.nextAtNode(end)) {
            int partner = strong.link(end);
            work++;
            if (metAt[partner] != visit) {
                metAt[partner] = visit;
                metFrom[partner] = from;
                metNode[partner] = node;
            } else if (strong.cost(link) + strong.cost(partner) < bestCost) {
                bestCost = strong.cost(link) + strong.cost(partner);
                best = List.of(strong.copy(link, metFrom[partner], from), strong.copy(partner, node, metNode[partner]));
            }
        }
    }
}
