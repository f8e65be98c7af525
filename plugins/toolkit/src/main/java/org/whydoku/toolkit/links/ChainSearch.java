package org.whydoku.toolkit.links;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;

/**
 * Finds, for each candidate, a shortest chain that removes it.
 *
 * <p>Such a chain is a path from "the candidate is true" to "it is false". Links read both ways, so the path's two
 * halves both start at the assumption, and the search need only go half as deep, to a node that is both on and off.
 */
public final class ChainSearch {
    /** A length that no chain reaches. */
    public static final int ANY_LENGTH = Integer.MAX_VALUE;

    private static final int WORK_PER_LINK_KEPT = 50;

    private final Board board;
    final Targets targets;

    private ChainSearch(Board board) {
        this.board = board;
        targets = new Targets(board);
    }

    /** Returns the board's one search. */
    public static ChainSearch on(Board board) {
        return board.shared(ChainSearch.class, ChainSearch::new);
    }

    /**
     * Returns chains in the order of {@link #ranked}: one for each conclusion if every step is wanted, and else only the
     * simplest. A candidate whose shortest chain is not {@code wanted} is passed over: a simpler technique removes it.
     *
     * @param maxLength the most strong links in a chain
     */
    public List<Chain> find(LinkGraph graph, int maxLength, Predicate<Chain> wanted, Findings findings) {
        List<Chain> found = new ArrayList<>();
        boolean withinBudget =
                graph.charge(findings) && eliminate(graph, maxLength, findings.wantsAll(), wanted, findings, found);
        // None of the shortest chains is of the wanted kind, but a longer one may be.
        if (withinBudget && found.isEmpty() && targets.limit() < maxLength) {
            withinBudget = eliminate(graph, maxLength, true, wanted, findings, found);
        }
        if (withinBudget && findings.wantsAll() && graph.kinds.houses) {
            place(graph, maxLength, wanted, findings, found);
        }
        if (found.isEmpty()) {
            graph.foundNothing(findings);
        }
        return ranked(found, findings.wantsAll());
    }

    /**
     * Orders chains by the cells and houses that they rest on, then by length, then by yield, and drops each that
     * concludes nothing beyond those before it.
     *
     * @param keepLarger whether to keep any that rests on more than the first
     */
    public static List<Chain> ranked(List<Chain> chains, boolean keepLarger) {
        if (chains.size() < 2) {
            return chains;
        }
        List<Chain> sorted = new ArrayList<>(chains);
        sorted.sort(ChainSearch::compare);
        List<Chain> kept = new ArrayList<>();
        BitSet removed = new BitSet();
        BitSet placed = new BitSet();
        for (Chain chain : sorted) {
            if (!keepLarger && chain.truthCount() > sorted.get(0).truthCount()) {
                break;
            }
            boolean addsSomething = chain.places() && addsTo(placed, chain.first().from);
            if (addsTo(removed, chain.eliminations()) || addsSomething) {
                kept.add(chain);
            }
        }
        return kept;
    }

    private boolean eliminate(
            LinkGraph graph,
            int maxLength,
            boolean longerToo,
            Predicate<Chain> wanted,
            Findings findings,
            List<Chain> found) {
        boolean withinBudget = targets.measure(graph, maxLength, longerToo, findings);
        Implications implications = graph.implications();
        int fewestTruths = Integer.MAX_VALUE;
        for (int target = 0; target < targets.count(); target++) {
            int length = targets.length(target);
            if (length != Targets.NO_CHAIN && (findings.wantsAll() || length <= fewestTruths)) {
                implications.assume(targets.candidate(target));
                List<StrongLink> path = pathToClash(implications, length);
                if (findings.wantsAll() || Chain.truthCount(path) <= fewestTruths) {
                    Chain chain = new Chain(board, path);
                    if (wanted.test(chain)) {
                        found.add(chain);
                        fewestTruths = Math.min(fewestTruths, Chain.truthCount(path));
                    }
                }
                // Checked last, so that a search which is already over its budget still gives a chain that it measured.
                if (!findings.spend(implications.work() + (long) WORK_PER_LINK_KEPT * length)) {
                    return false;
                }
            }
        }
        return withinBudget;
    }

    private void place(LinkGraph graph, int maxLength, Predicate<Chain> wanted, Findings findings, List<Chain> found) {
        Implications implications = graph.implications();
        for (int cell = 0; cell < board.geometry().cellCount(); cell++) {
            for (int rest = board.candidates(cell); rest != 0; rest &= rest - 1) {
                int digit = Digits.first(rest);
                int node = graph.nodes.of(Candidate.of(cell, digit));
                if (node != Nodes.NONE && (board.witnessed(cell) & ~Digits.of(digit)) == 0) {
                    implications.deny(node);
                    List<StrongLink> path = pathToClash(implications, maxLength);
                    if (!path.isEmpty() && !retraces(path)) {
                        Chain chain = new Chain(board, path);
                        if (wanted.test(chain)) {
                            found.add(chain);
                        }
                    }
                    if (!findings.spend(implications.work() + (long) WORK_PER_LINK_KEPT * path.size())) {
                        return;
                    }
                }
            }
        }
    }

    /** Follows an assumption to its first clash, and returns the cheapest chain through that; no links if none comes. */
    private static List<StrongLink> pathToClash(Implications implications, int maxLength) {
        for (int length = 1; length <= maxLength && implications.followStrongLinks(); length += 2) {
            int clash = implications.clash();
            if (clash == Implications.NONE && length < maxLength) {
                implications.cheapestFirst();
                implications.followWeakLinks();
                clash = implications.clash();
            }
            if (clash != Implications.NONE) {
                return implications.chainThrough(clash);
            }
        }
        return List.of();
    }

    /** A path that comes back by the link that it left by is a shorter chain and a single. */
    private static boolean retraces(List<StrongLink> path) {
        return Arrays.equals(path.get(0).to, path.get(path.size() - 1).from);
    }

    private static int compare(Chain first, Chain second) {
        if (first.truthCount() != second.truthCount()) {
            return first.truthCount() - second.truthCount();
        }
        if (first.length() != second.length()) {
            return first.length() - second.length();
        }
        return second.eliminationCount() - first.eliminationCount();
    }

    private static boolean addsTo(BitSet known, int[] candidates) {
        boolean adds = false;
        for (int candidate : candidates) {
            adds |= !known.get(candidate);
            known.set(candidate);
        }
        return adds;
    }
}
