package org.whydoku.toolkit.links;

import java.util.EnumMap;
import java.util.Map;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;

/** The nodes of a position, and the strong and weak links between them. It is rebuilt when the board has changed. */
public final class LinkGraph {
    private static final long MORE_THAN_ANY_BUDGET = Long.MAX_VALUE / 4;

    final Board board;
    final Links kinds;
    final Nodes nodes;
    final StrongLinks strong;
    final WeakLinks weak;
    final Sweep sweep;
    private final LinkFinder finder;
    private final Implications implications;
    private long work;
    private long revision = Long.MIN_VALUE;

    private LinkGraph(Board board, Links kinds) {
        this.board = board;
        this.kinds = kinds;
        nodes = new Nodes(board.geometry(), kinds.groups || kinds.sets);
        strong = new StrongLinks(board, nodes);
        finder = new LinkFinder(board, kinds, nodes, strong);
        weak = new WeakLinks(board, nodes);
        sweep = new Sweep(board, kinds, nodes, strong, weak);
        implications = new Implications(board, kinds, nodes, strong, weak);
    }

    /** Returns the board's one graph with these links, brought up to date. */
    public static LinkGraph on(Board board, Links kinds) {
        Map<Links, LinkGraph> graphs = board.shared(Shelf.class, owner -> new Shelf()).graphs;
        LinkGraph graph = graphs.get(kinds);
        if (graph == null) {
            graph = new LinkGraph(board, kinds);
            graphs.put(kinds, graph);
        }
        if (graph.revision != board.revision()) {
            graph.work = graph.finder.refill();
            graph.work += graph.weak.rebuild();
            graph.revision = board.revision();
        }
        return graph;
    }

    /** Returns the graph's one walker, which each assumption starts afresh. */
    public Implications implications() {
        return implications;
    }

    /** Charges what the graph cost, whoever built it, so that a search does not depend on those before it. */
    public boolean charge(Findings findings) {
        return findings.spend(work);
    }

    /** Ends a search that found nothing. If the graph had no room for some links, that counts as giving up. */
    public void foundNothing(Findings findings) {
        if (!strong.isComplete()) {
            findings.spend(MORE_THAN_ANY_BUDGET);
        }
    }

    private static final class Shelf {
        final Map<Links, LinkGraph> graphs = new EnumMap<>(Links.class);
    }
}
