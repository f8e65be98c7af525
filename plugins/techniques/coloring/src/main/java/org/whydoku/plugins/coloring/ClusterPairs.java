package org.whydoku.plugins.coloring;

import java.util.List;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.toolkit.CellSet;
import org.whydoku.toolkit.Peers;
import org.whydoku.toolkit.Places;

/** What follows when a colour of one cluster sees a colour of another cluster of the same digit. */
final class ClusterPairs {
    private final Board board;
    private final Geometry geometry;
    private final Peers peers;
    private final Clusters clusters;
    private final CellSet[] cells;
    private final CellSet[] seen;
    private final CellSet targets;
    private int digit;

    ClusterPairs(Board board) {
        this.board = board;
        geometry = board.geometry();
        peers = Peers.on(board);
        clusters = Clusters.on(board);
        cells = CellSet.array(geometry, geometry.cellCount());
        seen = CellSet.array(geometry, geometry.cellCount());
        targets = new CellSet(geometry);
    }

    /** Reports the steps of one digit, and returns whether to go on searching. */
    boolean search(int searched, Findings findings) {
        digit = searched;
        int colors = readColors();
        for (int own = 0; own < colors; own++) {
            for (int other = 0; other < colors; other++) {
                if (own / 2 == other / 2 || !seen[own].intersects(cells[other])) {
                    continue;
                }
                boolean seesBoth = other % 2 == 0 && seen[own].intersects(cells[other + 1]);
                if ((seesBoth && !reportWrap(own, other, findings)) || (own < other && !trap(own, other, findings))) {
                    return false;
                }
            }
        }
        return findings.spend((long) colors * colors);
    }

    private int readColors() {
        clusters.paintDigit(digit);
        int colors = 2 * clusters.count();
        for (int color = 0; color < colors; color++) {
            cells[color].clear();
            seen[color].clear();
        }
        for (int index = 0; index < clusters.start(clusters.count()); index++) {
            int node = clusters.node(index);
            cells[clusters.color(node)].add(Candidate.cell(node));
            seen[clusters.color(node)].or(peers.of(Candidate.cell(node)));
        }
        return colors;
    }

    /** A colour that sees both colours of another cluster is false. */
    private boolean reportWrap(int own, int other, Findings findings) {
        int first = seeing(own, other);
        int second = seeing(own, other ^ 1);
        List<Claim> refutation = new Paths(clusters, seenBy(first, other)).ifRootFails(seenBy(second, other ^ 1));
        refutation.addAll(new Paths(clusters, second).ifRootFails(first));
        StepBuilder step = step(own, other, findings).variant("wrap");
        new Paths(clusters, first).refuteColor(step, refutation);
        return step.report();
    }

    /** Two colours that see each other are not both true, so one of their opposites is. */
    private boolean trap(int own, int other, Findings findings) {
        targets.setAnd(seen[own ^ 1], seen[other ^ 1]).and(Places.on(board).of(digit));
        targets.andNot(cells[own]).andNot(cells[own ^ 1]).andNot(cells[other]).andNot(cells[other ^ 1]);
        if (targets.isEmpty()) {
            return true;
        }
        int near = seeing(own, other);
        int far = seenBy(near, other);
        Paths fromNear = new Paths(clusters, near);
        Paths fromFar = new Paths(clusters, far);
        StepBuilder step = step(own, other, findings)
                .markCell("bridge", Candidate.cell(near))
                .markCell("bridge", Candidate.cell(far));
        for (int cell : targets.toArray()) {
            step.eliminate(cell, digit);
            if (targets.has(cell)) {
                int start = fromNear.nearest(geometry, own ^ 1, Candidate.of(cell, digit));
                int end = fromFar.nearest(geometry, other ^ 1, Candidate.of(cell, digit));
                List<Claim> chain = new Paths(clusters, start).ifRootFails(near);
                chain.addAll(fromFar.ifRootFails(end));
                step.claim(Claim.holds(new int[] {start, end}, Proof.chain(chain)));
                targets.andNot(new CellSet(geometry).setAnd(peersOf(start), peersOf(end)));
            }
        }
        return step.report();
    }

    private CellSet peersOf(int candidate) {
        return peers.of(Candidate.cell(candidate));
    }

    /** Returns a candidate of one colour that sees the other colour. */
    private int seeing(int color, int other) {
        return Candidate.of(
                new CellSet(geometry).setAnd(cells[color], seen[other]).first(), digit);
    }

    /** Returns a candidate of the colour that the given one sees. */
    private int seenBy(int candidate, int color) {
        return Candidate.of(
                new CellSet(geometry).setAnd(cells[color], peersOf(candidate)).first(), digit);
    }

    private StepBuilder step(int own, int other, Findings findings) {
        StepBuilder step = findings.step().digits("digit", Digits.of(digit));
        clusters.mark(step, "a", own);
        clusters.mark(step, "b", own ^ 1);
        clusters.mark(step, "c", other);
        clusters.mark(step, "d", other ^ 1);
        return step.complexity(
                cells[own].count() + cells[own ^ 1].count() + cells[other].count() + cells[other ^ 1].count());
    }
}
