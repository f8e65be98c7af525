package org.whydoku.plugins.coloring;

import java.util.Arrays;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.StepBuilder;

/**
 * Candidates joined by strong links, painted in alternating colours. Cluster {@code n} has the colours {@code 2n} and
 * {@code 2n + 1}, so the opposite of a colour is {@code color ^ 1}.
 */
final class Clusters {
    static final int NONE = -1;

    private final Board board;
    private final Geometry geometry;
    private final int[] colors;
    private final int[] nodes;
    private final int[] starts;
    private int nodeCount;
    private int count;
    private boolean throughCells;

    private Clusters(Board board) {
        this.board = board;
        geometry = board.geometry();
        colors = new int[Candidate.limit(geometry)];
        Arrays.fill(colors, NONE);
        nodes = new int[geometry.cellCount() * geometry.size()];
        starts = new int[nodes.length + 1];
    }

    /** Returns the board's one instance, which holds what was painted last. */
    static Clusters on(Board board) {
        return board.shared(Clusters.class, Clusters::new);
    }

    /** Paints one digit, along the houses that have two places for it. */
    void paintDigit(int digit) {
        clear(false);
        paintFrom(digit);
    }

    /** Paints all digits, also along the cells that have two candidates. */
    void paintAll() {
        clear(true);
        for (int digit = 1; digit <= geometry.size(); digit++) {
            paintFrom(digit);
        }
    }

    int count() {
        return count;
    }

    /** Returns the index of the cluster's first {@link #node}; that of the next cluster is its end. */
    int start(int cluster) {
        return starts[cluster];
    }

    int node(int index) {
        return nodes[index];
    }

    /** Returns the candidate's colour, or {@link #NONE}. */
    int color(int candidate) {
        return colors[candidate];
    }

    /** Returns how many truths hold the candidate and may be strong links. */
    int truthCount(int candidate) {
        return geometry.houseCountOf(Candidate.cell(candidate)) + (throughCells ? 1 : 0);
    }

    /** Returns one of the candidate's truths: its houses, then its cell. */
    int truth(int candidate, int index) {
        int cell = Candidate.cell(candidate);
        return index < geometry.houseCountOf(cell)
                ? Truth.ofHouse(geometry.houseOf(cell, index), Candidate.digit(candidate))
                : Truth.ofCell(cell);
    }

    /** Returns the only other candidate of the truth, or {@link #NONE}. */
    int partner(int candidate, int truth) {
        int cell = Candidate.cell(candidate);
        int digit = Candidate.digit(candidate);
        if (Truth.isCell(truth)) {
            int others = board.candidates(cell) & ~Digits.of(digit);
            return Digits.count(others) == 1 ? Candidate.of(cell, Digits.first(others)) : NONE;
        }
        int house = Truth.house(truth);
        int positions = board.positions(house, digit);
        if (Integer.bitCount(positions) != 2) {
            return NONE;
        }
        int other = Integer.numberOfTrailingZeros(positions & ~(1 << geometry.indexIn(house, cell)));
        return Candidate.of(geometry.cellAt(house, other), digit);
    }

    /** Returns the candidates of a cell, or the places of a digit in a house. */
    int[] candidatesOf(int truth) {
        boolean isCell = Truth.isCell(truth);
        int rest =
                isCell ? board.candidates(Truth.cell(truth)) : board.positions(Truth.house(truth), Truth.digit(truth));
        int[] found = new int[Integer.bitCount(rest)];
        for (int next = 0; rest != 0; rest &= rest - 1) {
            int index = Integer.numberOfTrailingZeros(rest);
            found[next++] = isCell
                    ? Candidate.of(Truth.cell(truth), index + 1)
                    : Candidate.of(geometry.cellAt(Truth.house(truth), index), Truth.digit(truth));
        }
        return found;
    }

    /** Returns the candidates of a colour. */
    int[] members(int color) {
        int[] members = new int[starts[color / 2 + 1] - starts[color / 2]];
        int found = 0;
        for (int index = starts[color / 2]; index < starts[color / 2 + 1]; index++) {
            if (colors[nodes[index]] == color) {
                members[found++] = nodes[index];
            }
        }
        return Arrays.copyOf(members, found);
    }

    /** Returns whether the colour is known to be true in some solution, so that nothing can refute it. */
    boolean isWitnessed(int color) {
        // The first two nodes of a cluster have its two colours.
        int member = nodes[starts[color / 2] + (color & 1)];
        return Digits.has(board.witnessed(Candidate.cell(member)), Candidate.digit(member));
    }

    /** Marks a colour's candidates in a role. */
    void mark(StepBuilder step, String role, int color) {
        int[] members = members(color);
        Arrays.sort(members);
        for (int member : members) {
            step.markCandidates(role, Candidate.cell(member), Digits.of(Candidate.digit(member)));
        }
    }

    private void clear(boolean cellsToo) {
        for (int index = 0; index < nodeCount; index++) {
            colors[nodes[index]] = NONE;
        }
        nodeCount = 0;
        count = 0;
        throughCells = cellsToo;
    }

    private void paintFrom(int digit) {
        for (int house = 0; house < geometry.houseCount(); house++) {
            int positions = board.positions(house, digit);
            if (Integer.bitCount(positions) == 2) {
                int seed = Candidate.of(geometry.cellAt(house, Integer.numberOfTrailingZeros(positions)), digit);
                if (colors[seed] == NONE) {
                    flood(seed);
                }
            }
        }
    }

    private void flood(int seed) {
        colors[seed] = 2 * count;
        nodes[nodeCount++] = seed;
        for (int next = starts[count]; next < nodeCount; next++) {
            int node = nodes[next];
            for (int index = truthCount(node) - 1; index >= 0; index--) {
                int partner = partner(node, truth(node, index));
                if (partner != NONE && colors[partner] == NONE) {
                    colors[partner] = colors[node] ^ 1;
                    nodes[nodeCount++] = partner;
                }
            }
        }
        starts[++count] = nodeCount;
    }
}
