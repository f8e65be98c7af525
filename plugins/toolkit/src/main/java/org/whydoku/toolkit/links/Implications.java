package org.whydoku.toolkit.links;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Board;

/**
 * What one assumption implies, found breadth first: weak links switch nodes <em>off</em>, and strong links switch them
 * <em>on</em>. Every node follows from one node before it, so each path is a chain and never a net.
 */
public final class Implications {
    /** Stands for no node. */
    public static final int NONE = -1;

    private final Board board;
    private final boolean weakInCells;
    private final Nodes nodes;
    private final StrongLinks strong;
    private final WeakLinks weak;

    private final long[] on;
    private final int[] onOrder;
    private final int[] onRound;
    private final int[] onCost;
    private final int[] onCause;
    private final int[] onLink;
    private int onCount;
    private int firstFreshOn;

    private final long[] off;
    private final int[] offOrder;
    private final int[] offCause;
    private int offCount;
    private int firstFreshOff;

    private final long[] sortKeys;
    private int round;
    private long work;

    Implications(Board board, Links kinds, Nodes nodes, StrongLinks strong, WeakLinks weak) {
        this.board = board;
        this.nodes = nodes;
        this.strong = strong;
        this.weak = weak;
        weakInCells = kinds.isWeakInCells();
        on = new long[nodes.limit() / Long.SIZE];
        off = new long[on.length];
        onOrder = new int[nodes.limit()];
        onRound = new int[nodes.limit()];
        onCost = new int[nodes.limit()];
        onCause = new int[nodes.limit()];
        onLink = new int[nodes.limit()];
        offOrder = new int[nodes.limit()];
        offCause = new int[nodes.limit()];
        sortKeys = new long[nodes.limit()];
    }

    /** Starts afresh from a true candidate, and switches off the nodes that conflict with it. */
    public void assume(int candidate) {
        reset();
        switchOffAround(weak.rowOfCandidate(candidate), Candidate.digit(candidate), Candidate.cell(candidate), NONE);
    }

    /** Switches on what the nodes last switched off are strongly linked to. Returns whether any of that is new. */
    public boolean followStrongLinks() {
        round++;
        firstFreshOn = onCount;
        for (; firstFreshOff < offCount; firstFreshOff++) {
            int cause = offOrder[firstFreshOff];
            int costSoFar = offCost(cause);
            for (int end = strong.firstAtNode(cause); end != StrongLinks.NONE; end = strong.nextAtNode(end)) {
                followLink(strong.link(end), cause, costSoFar);
            }
        }
        return onCount > firstFreshOn;
    }

    /** Returns the node that is on, has this candidate's digit and conflicts with it, at least cost; or NONE. */
    public int opponentOf(int candidate) {
        int digit = Candidate.digit(candidate);
        int row = weak.rowOfCandidate(candidate);
        int first = nodes.first(digit);
        int best = NONE;
        for (int index = 0; index < weak.width(digit); index++) {
            for (long rest = weak.word(row, index) & on[(first >> 6) + index]; rest != 0; rest &= rest - 1) {
                int node = first + index * Long.SIZE + Long.numberOfTrailingZeros(rest);
                best = best == NONE || onCost[node] < onCost[best] ? node : best;
            }
        }
        return best;
    }

    /** Adds each candidate that has an {@link #opponentOf opponent} to its cell's {@link Digits}. */
    public void addFalseCandidates(int[] digitsByCell) {
        for (int index = 0; index < onCount; index++) {
            weak.addSeers(onOrder[index], digitsByCell);
        }
    }

    /** Returns the link that switched a node on. */
    public StrongLink linkTo(int node) {
        return strong.copy(onLink[node], onCause[node], node);
    }

    /** Returns the links, in order, by which the assumption switched a candidate on. */
    public List<StrongLink> chainTo(int candidate) {
        return chainToNode(nodes.of(candidate));
    }

    /** Returns the work done since the assumption, in budget units. */
    public long work() {
        return work + onCount + offCount + 1;
    }

    /** Starts afresh from a false node. */
    void deny(int node) {
        reset();
        switchOff(node, NONE);
    }

    /** Orders the nodes last switched on, so that what follows from several of them is put down to the cheapest. */
    void cheapestFirst() {
        for (int index = firstFreshOn; index < onCount; index++) {
            sortKeys[index] = (long) onCost[onOrder[index]] << Integer.SIZE | onOrder[index];
        }
        Arrays.sort(sortKeys, firstFreshOn, onCount);
        for (int index = firstFreshOn; index < onCount; index++) {
            onOrder[index] = (int) sortKeys[index];
        }
    }

    /** Switches off what conflicts with the nodes last switched on. */
    public void followWeakLinks() {
        for (int index = firstFreshOn; index < onCount; index++) {
            int node = onOrder[index];
            switchOffAround(weak.rowOfNode(node), nodes.digit(node), nodes.loneCell(node), node);
        }
    }

    /** Returns the cheapest of the nodes last switched on that is also off, or NONE. */
    int clash() {
        int best = NONE;
        int bestCost = Integer.MAX_VALUE;
        for (int index = firstFreshOn; index < onCount; index++) {
            int node = onOrder[index];
            if (has(off, node) && onCost[node] + offCost(node) < bestCost) {
                best = node;
                bestCost = onCost[node] + offCost(node);
            }
        }
        return best;
    }

    /** Returns the chain out to a {@link #clash} by the path that switched it on, and back by the other. */
    List<StrongLink> chainThrough(int clash) {
        List<StrongLink> links = chainToNode(clash);
        for (int node = offCause[clash]; node != NONE; node = offCause[onCause[node]]) {
            links.add(strong.copy(onLink[node], node, onCause[node]));
        }
        return links;
    }

    /** Adds each candidate that is on to its cell's {@link Digits}. */
    public void addTrueCandidates(int[] digitsByCell) {
        for (int index = 0; index < onCount; index++) {
            int cell = nodes.loneCell(onOrder[index]);
            if (cell != Nodes.NONE) {
                digitsByCell[cell] |= Digits.of(nodes.digit(onOrder[index]));
            }
        }
    }

    private List<StrongLink> chainToNode(int end) {
        List<StrongLink> links = new ArrayList<>();
        for (int node = end; node != NONE; node = offCause[onCause[node]]) {
            links.add(linkTo(node));
        }
        Collections.reverse(links);
        return links;
    }

    private void reset() {
        for (int index = 0; index < onCount; index++) {
            on[onOrder[index] >> 6] = 0;
        }
        for (int index = 0; index < offCount; index++) {
            off[offOrder[index] >> 6] = 0;
        }
        onCount = 0;
        offCount = 0;
        firstFreshOn = 0;
        firstFreshOff = 0;
        round = 0;
        work = 0;
    }

    private void followLink(int link, int cause, int costSoFar) {
        int cost = costSoFar + strong.cost(link);
        int limit = strong.firstEnd(link + 1);
        work += 2;
        for (int end = strong.firstEnd(link); end < limit; end++) {
            int node = strong.node(end);
            if (node == cause) {
                continue;
            }
            if (!has(on, node)) {
                on[node >> 6] |= 1L << node;
                onOrder[onCount++] = node;
                onRound[node] = round;
            } else if (cost >= onCost[node] || onRound[node] != round) {
                continue;
            }
            onCost[node] = cost;
            onCause[node] = cause;
            onLink[node] = link;
        }
    }

    private void switchOffAround(int row, int digit, int loneCell, int cause) {
        int first = nodes.first(digit);
        int width = weak.width(digit);
        work += width >> 2;
        for (int index = 0; index < width; index++) {
            for (long rest = weak.word(row, index) & ~off[(first >> 6) + index]; rest != 0; rest &= rest - 1) {
                switchOff(first + index * Long.SIZE + Long.numberOfTrailingZeros(rest), cause);
            }
        }
        if (weakInCells && loneCell != Nodes.NONE) {
            for (int rest = board.candidates(loneCell) & ~Digits.of(digit); rest != 0; rest &= rest - 1) {
                int node = nodes.of(Candidate.of(loneCell, Digits.first(rest)));
                if (node != Nodes.NONE && !has(off, node)) {
                    switchOff(node, cause);
                }
            }
        }
    }

    private void switchOff(int node, int cause) {
        off[node >> 6] |= 1L << node;
        offOrder[offCount++] = node;
        offCause[node] = cause;
    }

    private int offCost(int node) {
        return offCause[node] == NONE ? 0 : onCost[offCause[node]];
    }

    private static boolean has(long[] set, int node) {
        return (set[node >> 6] & (1L << node)) != 0;
    }
}
