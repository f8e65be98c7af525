package org.whydoku.toolkit.links;

import java.util.Arrays;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.toolkit.CellSet;
import org.whydoku.toolkit.Peers;
import org.whydoku.toolkit.Places;

/**
 * Which nodes of one digit cannot both be true. Each candidate and each node has a <em>row</em>: a bit for every node
 * of its digit whose cells all see all of its own.
 */
final class WeakLinks {
    private final Board board;
    private final Geometry geometry;
    private final Nodes nodes;
    private final CellSet seers;
    private final int[] candidateRows;
    private final int[] nodeRows;
    private final int[] widths;
    private long[] words = new long[1024];
    private int used;
    private final int[] firstSeers;
    private final int[] endSeers;
    private int[] seerCells = new int[1024];
    private int seerCount;
    private long work;

    WeakLinks(Board board, Nodes nodes) {
        this.board = board;
        this.nodes = nodes;
        geometry = board.geometry();
        seers = new CellSet(geometry);
        candidateRows = new int[Candidate.limit(geometry)];
        nodeRows = new int[nodes.limit()];
        firstSeers = new int[nodes.limit()];
        endSeers = new int[nodes.limit()];
        widths = new int[geometry.size() + 1];
    }

    /** Links the nodes as they are now. Returns the work done. */
    long rebuild() {
        Peers peers = Peers.on(board);
        Places places = Places.on(board);
        used = 0;
        seerCount = 0;
        work = 0;
        for (int digit = 1; digit <= geometry.size(); digit++) {
            int nodeCount = nodes.end(digit) - nodes.first(digit);
            widths[digit] = (nodeCount + Long.SIZE - 1) / Long.SIZE;
            reserve((places.of(digit).count() + nodeCount) * widths[digit]);
            fillCandidateRows(digit, peers, places.of(digit));
            for (int node = nodes.first(digit); node < nodes.end(digit); node++) {
                int cell = nodes.loneCell(node);
                nodeRows[node] = cell == Nodes.NONE ? addGroupRow(node) : candidateRows[Candidate.of(cell, digit)];
            }
        }
        return work + used;
    }

    /** Returns how many words the rows of a digit have. */
    int width(int digit) {
        return widths[digit];
    }

    int rowOfCandidate(int candidate) {
        return candidateRows[candidate];
    }

    int rowOfNode(int node) {
        return nodeRows[node];
    }

    long word(int row, int index) {
        return words[row + index];
    }

    /** Adds a node's digit to the {@link Digits} of each cell that has it and sees all of the node. */
    void addSeers(int node, int[] digitsByCell) {
        int digit = Digits.of(nodes.digit(node));
        for (int index = firstSeers[node]; index < endSeers[node]; index++) {
            digitsByCell[seerCells[index]] |= digit;
        }
    }

    /** Returns the first node in a row of the digit, or {@link Nodes#NONE}. */
    int first(int row, int digit) {
        return scan(row, digit, 0);
    }

    /** Returns the next node in a row, or {@link Nodes#NONE}. */
    int after(int row, int node) {
        int digit = nodes.digit(node);
        return scan(row, digit, node + 1 - nodes.first(digit));
    }

    private int scan(int row, int digit, int slot) {
        long wanted = -1L << slot;
        for (int index = slot >> 6; index < widths[digit]; index++) {
            long bits = words[row + index] & wanted;
            if (bits != 0) {
                return nodes.first(digit) + index * Long.SIZE + Long.numberOfTrailingZeros(bits);
            }
            wanted = -1L;
        }
        return Nodes.NONE;
    }

    private void reserve(int length) {
        if (used + length > words.length) {
            words = Arrays.copyOf(words, 2 * (used + length));
        }
        Arrays.fill(words, used, used + length, 0);
    }

    private void fillCandidateRows(int digit, Peers peers, CellSet places) {
        for (int cell = places.first(); cell >= 0; cell = places.after(cell)) {
            candidateRows[Candidate.of(cell, digit)] = used;
            used += widths[digit];
        }
        int first = nodes.first(digit);
        for (int node = first; node < nodes.end(digit); node++) {
            peers.keepSeeing(seers.set(places), nodes.house(node), nodes.positions(node));
            if (seerCount + geometry.cellCount() > seerCells.length) {
                seerCells = Arrays.copyOf(seerCells, 2 * seerCells.length);
            }
            firstSeers[node] = seerCount;
            for (int index = 0; index < seers.wordCount(); index++) {
                for (long rest = seers.word(index); rest != 0; rest &= rest - 1) {
                    int cell = index * Long.SIZE + Long.numberOfTrailingZeros(rest);
                    words[candidateRows[Candidate.of(cell, digit)] + ((node - first) >> 6)] |= 1L << node;
                    seerCells[seerCount++] = cell;
                }
            }
            endSeers[node] = seerCount;
            work += seers.wordCount();
        }
    }

    private int addGroupRow(int node) {
        int digit = nodes.digit(node);
        int row = used;
        used += widths[digit];
        for (int index = 0; index < widths[digit]; index++) {
            long common = -1L;
            for (int rest = nodes.positions(node); rest != 0; rest &= rest - 1) {
                int cell = geometry.cellAt(nodes.house(node), Integer.numberOfTrailingZeros(rest));
                common &= words[candidateRows[Candidate.of(cell, digit)] + index];
            }
            words[row + index] = common;
        }
        return row;
    }
}
