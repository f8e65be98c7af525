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

    static final int NO_CHAIN = 0;

    private final Board board;
    private final int[] settled;
    private int clash;

    private ChainSearch(Board board) {
        this.board = board;
        settled = new int[board.geometry().cellCount()];
    }

    /** Returns the board's one search. */
    public static ChainSearch on(Board board) {
        return board.shared(ChainSearch.class, ChainSearch::new);
    }

    /**
     * Returns chains in the order of {@link #ranked}: one for each conclusion if every step is wanted, and else only the
     * shortest. A candidate whose shortest chain is not {@code wanted} is passed over: a simpler technique removes it.
     *
     * @param maxLength the most strong links in a chain
     */
    public List<Chain> find(LinkGraph graph, int maxLength, Predicate<Chain> wanted, Findings findings) {
        List<Chain> found = new ArrayList<>();
        if (!graph.charge(findings)) {
            return found;
        }
        boolean withinBudget = findEliminations(graph, maxLength, wanted, findings, found);
        if (withinBudget && findings.wantsAll() && graph.kinds.houses) {
            findPlacements(graph, maxLength, wanted, findings, found);
        }
        if (found.isEmpty()) {
            graph.foundNothing(findings);
        }
        return ranked(found, findings.wantsAll());
    }

    /**
     * Orders chains by length, then size, then yield, and drops each that concludes nothing beyond those before it.
     *
     * @param keepLonger whether to keep any but the shortest
     */
    public static List<Chain> ranked(List<Chain> chains, boolean keepLonger) {
        if (chains.size() < 2) {
            return chains;
        }
        List<Chain> sorted = new ArrayList<>(chains);
        sorted.sort(ChainSearch::compare);
        List<Chain> kept = new ArrayList<>();
        BitSet removed = new BitSet();
        BitSet placed = new BitSet();
        for (Chain chain : sorted) {
            if (!keepLonger && chain.length() > sorted.get(0).length()) {
                break;
            }
            boolean addsSomething = chain.places() && addsTo(placed, chain.first().from);
            if (addsTo(removed, chain.eliminations()) || addsSomething) {
                kept.add(chain);
            }
        }
        return kept;
    }

    /** Follows an assumption to its first clash, and returns the length of the chain through that, or NO_CHAIN. */
    int walk(Implications implications, int maxLength, boolean cheapest) {
        for (int length = 1; length <= maxLength; length += 2) {
            if (!implications.followStrongLinks()) {
                // What a harmless assumption implies is harmless too.
                implications.addTrueCandidates(settled);
                break;
            }
            clash = implications.clash();
            if (clash != Implications.NONE) {
                return length;
            }
            if (length < maxLength) {
                if (cheapest) {
                    implications.cheapestFirst();
                }
                implications.followWeakLinks();
                clash = implications.clash();
                if (clash != Implications.NONE) {
                    return length + 1;
                }
            }
        }
        return NO_CHAIN;
    }

    private boolean findEliminations(
            LinkGraph graph, int maxLength, Predicate<Chain> wanted, Findings findings, List<Chain> found) {
        Implications implications = graph.implications();
        Arrays.fill(settled, 0);
        int limit = maxLength;
        for (int cell = 0; cell < settled.length; cell++) {
            int doubtful = board.candidates(cell) & ~board.witnessed(cell);
            for (; (doubtful &= ~settled[cell]) != 0; doubtful &= doubtful - 1) {
                int target = Candidate.of(cell, Digits.first(doubtful));
                implications.assume(target);
                int length = walk(implications, limit, false);
                // One strong link alone is a locked candidate, not a chain.
                if (length > 1) {
                    implications.assume(target);
                    if (keep(implications, length, wanted, found) && !findings.wantsAll()) {
                        limit = length;
                    }
                }
                if (!findings.spend(implications.work())) {
                    return false;
                }
            }
        }
        return true;
    }

    private void findPlacements(
            LinkGraph graph, int maxLength, Predicate<Chain> wanted, Findings findings, List<Chain> found) {
        Implications implications = graph.implications();
        for (int cell = 0; cell < settled.length; cell++) {
            for (int rest = board.candidates(cell); rest != 0; rest &= rest - 1) {
                int digit = Digits.first(rest);
                int node = graph.nodes.of(Candidate.of(cell, digit));
                if (node != Nodes.NONE && (board.witnessed(cell) & ~Digits.of(digit)) == 0) {
                    implications.deny(node);
                    keep(implications, maxLength, wanted, found);
                    if (!findings.spend(implications.work())) {
                        return;
                    }
                }
            }
        }
    }

    private boolean keep(Implications implications, int maxLength, Predicate<Chain> wanted, List<Chain> found) {
        if (walk(implications, maxLength, true) == NO_CHAIN) {
            return false;
        }
        Chain chain = new Chain(board, implications.chainThrough(clash));
        return wanted.test(chain) && found.add(chain);
    }

    private static int compare(Chain first, Chain second) {
        if (first.length() != second.length()) {
            return first.length() - second.length();
        }
        if (first.truthCount() != second.truthCount()) {
            return first.truthCount() - second.truthCount();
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
