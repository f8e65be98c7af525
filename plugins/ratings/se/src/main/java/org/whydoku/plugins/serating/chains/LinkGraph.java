package org.whydoku.plugins.serating.chains;

import java.util.Arrays;
import org.whydoku.plugins.serating.grid.Grid;
import org.whydoku.plugins.serating.grid.IntList;
import org.whydoku.plugins.serating.grid.Marks;
import org.whydoku.plugins.serating.grid.Shape;

/**
 * The links of a grid in the order in which the scale follows them. A <em>strong link</em> leads from a candidate that is
 * off to the one other member of a truth. An <em>arc</em> leads from on to on: a weak link and then a strong one.
 */
final class LinkGraph {
    /** Marks an arc of house links alone. */
    static final int ONE_DIGIT = 1;
    /** Marks an arc whose strong link is a cell. */
    static final int BIVALUE = 2;

    static final int MARK_BITS = 2;
    /** Stands for the weak link between peers that share no house. */
    static final int LEAP = -1;

    /** The candidates of cells that have two or more, in the order of starts. */
    final IntList starts = new IntList();

    final int[] firstLink;
    final int[] endLink;
    final int[] linkFrom;
    final int[] linkTo;
    final int[] linkTruth;

    final int[] firstArc;
    final int[] endArc;
    /** Each arc's candidate, shifted, with its marks. */
    int[] arcTo = new int[1024];

    int[] arcFrom = new int[arcTo.length];
    int[] arcLink = new int[arcTo.length];
    int[] arcWeakTruth = new int[arcTo.length];
    int arcCount;

    private final Shape shape;
    private final int[] linked;
    private final Marks passed;

    LinkGraph(Shape shape) {
        this.shape = shape;
        firstLink = new int[shape.candidateCount];
        endLink = new int[shape.candidateCount];
        firstArc = new int[shape.candidateCount];
        endArc = new int[shape.candidateCount];
        linkFrom = new int[2 * shape.truthCount];
        linkTo = new int[linkFrom.length];
        linkTruth = new int[linkFrom.length];
        linked = new int[shape.truthCount];
        passed = new Marks(shape.candidateCount);
    }

    void build(Grid grid) {
        starts.clear();
        Arrays.fill(linked, 0);
        int linkCount = 0;
        for (int cell = 0; cell < shape.cellCount; cell++) {
            int digits = grid.count(cell) < 2 ? 0 : grid.masks[cell];
            for (; digits != 0; digits &= digits - 1) {
                int candidate = shape.firstMember(cell, digits);
                starts.add(candidate);
                linkCount = addLinks(grid, candidate, linkCount);
            }
        }
        arcCount = 0;
        for (int index = 0; index < starts.size(); index++) {
            addArcsOf(grid, starts.get(index));
        }
    }

    private int addLinks(Grid grid, int candidate, int first) {
        int count = first;
        for (int at = shape.firstSlot[candidate]; at < shape.firstSlot[candidate + 1]; at++) {
            int truth = Shape.truthOf(shape.slots[at]);
            if (grid.count(truth) == 2) {
                int other = shape.firstMember(truth, grid.masks[truth] & ~(1 << shape.slots[at]));
                if (grid.count(shape.cell(other)) >= 2 && !leadsTo(first, count, other)) {
                    linkFrom[count] = candidate;
                    linkTo[count] = other;
                    linkTruth[count++] = truth;
                }
            }
        }
        firstLink[candidate] = first;
        endLink[candidate] = count;
        for (int at = shape.firstSlot[candidate]; count > first && at < shape.firstSlot[candidate + 1]; at++) {
            linked[Shape.truthOf(shape.slots[at])] |= 1 << shape.slots[at];
        }
        return count;
    }

    private boolean leadsTo(int first, int end, int candidate) {
        for (int link = first; link < end; link++) {
            if (linkTo[link] == candidate) {
                return true;
            }
        }
        return false;
    }

    private void addArcsOf(Grid grid, int candidate) {
        if (arcTo.length - arcCount < linkFrom.length) {
            arcTo = Arrays.copyOf(arcTo, 2 * (arcCount + linkFrom.length));
            arcFrom = Arrays.copyOf(arcFrom, arcTo.length);
            arcLink = Arrays.copyOf(arcLink, arcTo.length);
            arcWeakTruth = Arrays.copyOf(arcWeakTruth, arcTo.length);
        }
        firstArc[candidate] = arcCount;
        passed.clear();
        for (int at = shape.firstSlot[candidate]; at < shape.firstSlot[candidate + 1]; at++) {
            int truth = Shape.truthOf(shape.slots[at]);
            for (int rest = linked[truth] & ~(1 << shape.slots[at]); rest != 0; rest &= rest - 1) {
                int off = shape.firstMember(truth, rest);
                if (passed.add(off)) {
                    addArcsThrough(candidate, truth, off);
                }
            }
        }
        for (int peer : shape.leaps[shape.cell(candidate)]) {
            int off = shape.candidate(peer, shape.digit(candidate));
            if (grid.has(off) && grid.count(peer) >= 2) {
                addArcsThrough(candidate, LEAP, off);
            }
        }
        endArc[candidate] = arcCount;
    }

    private void addArcsThrough(int candidate, int weakTruth, int off) {
        int byHouse = weakTruth == LEAP || !shape.isCell(weakTruth) ? ONE_DIGIT : 0;
        for (int link = firstLink[off]; link < endLink[off]; link++) {
            if (linkTo[link] != candidate) {
                arcTo[arcCount] = linkTo[link] << MARK_BITS | (shape.isCell(linkTruth[link]) ? BIVALUE : byHouse);
                arcFrom[arcCount] = candidate;
                arcLink[arcCount] = link;
                arcWeakTruth[arcCount++] = weakTruth;
            }
        }
    }
}
