package org.whydoku.plugins.serating.chains;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.whydoku.plugins.serating.grid.Grid;
import org.whydoku.plugins.serating.grid.IntList;
import org.whydoku.plugins.serating.grid.Marks;
import org.whydoku.plugins.serating.grid.Meter;
import org.whydoku.plugins.serating.grid.Shape;

/**
 * The stage of cycles and forcing chains.
 *
 * <p>Whatever any of its steps removes has a mixed chain from on to off. So the {@link Closure} goes first and finds
 * the <em>doomed</em> candidates, and the searches run only where those allow a result.
 */
final class LinearSearch implements ChainSearch {
    private static final int ANY_ARC = 0;
    private static final int SIMPLE_CYCLE_VALUE = 65;
    private static final int ONE_DIGIT_CHAIN_VALUE = 66;
    private static final int MIXED_VALUE = 70;

    // Among the steps of one start, its cycles come first, then the chain from on, then the one from off.
    private static final int START_SHIFT = 14;
    private static final int FROM_OFF = (1 << START_SHIFT) - 1;
    private static final int FROM_ON = FROM_OFF - 1;

    private final Shape shape;
    private final Meter meter;
    private final boolean proving;
    private final LinkGraph graph;
    private final Closure closure;
    private final LinkWalk walk;
    private final Grid doomed;
    private final Marks cycleCells;
    private final Marks seenFromOn;
    private final IntList returns = new IntList();
    private final IntList path = new IntList();
    private final IntList seen = new IntList();
    private final IntList removals = new IntList();
    private final IntList truths = new IntList();
    private final List<Deduction> found = new ArrayList<>();
    private final Map<Long, Deduction> cycles = new HashMap<>();
    private boolean wantsAll;
    private long bestRank;

    LinearSearch(Shape shape, Meter meter, boolean proving) {
        this.shape = shape;
        this.meter = meter;
        this.proving = proving;
        graph = new LinkGraph(shape);
        closure = new Closure(shape, graph);
        walk = new LinkWalk(shape, graph);
        doomed = new Grid(shape);
        cycleCells = new Marks(shape.cellCount);
        seenFromOn = new Marks(shape.candidateCount);
    }

    @Override
    public Deduction retrace(Grid grid, Deduction step) {
        return Objects.requireNonNull(best(grid));
    }

    @Override
    public Deduction[] search(Grid grid, boolean everyStep) {
        wantsAll = everyStep;
        bestRank = Long.MAX_VALUE;
        found.clear();
        cycles.clear();
        doomed.clear();
        graph.build(grid);
        meter.spend(graph.arcCount + graph.starts.size() + closure.build(grid));
        for (int index = 0; index < graph.starts.size(); index++) {
            int start = graph.starts.get(index);
            if (grid.mayBeRemoved(start) && closure.refutes(start) && chainFrom(grid, Node.on(start))) {
                doomed.add(start);
            }
        }
        for (int index = 0; index < graph.starts.size() && !found.isEmpty(); index++) {
            int start = graph.starts.get(index);
            if (grid.mayBePlaced(start) && isLinkedToDoomed(start)) {
                chainFrom(grid, Node.off(start));
            }
            // What a cycle removes is turned off whichever way round it goes.
            if (closure.agreesWithPartner(start)) {
                cyclesFrom(start, ChainKind.ONE_DIGIT_CYCLE, LinkGraph.ONE_DIGIT, SIMPLE_CYCLE_VALUE);
                if (grid.count(shape.cell(start)) == 2) {
                    cyclesFrom(start, ChainKind.BIVALUE_CYCLE, LinkGraph.BIVALUE, SIMPLE_CYCLE_VALUE);
                }
                cyclesFrom(start, ChainKind.MIXED_CYCLE, ANY_ARC, MIXED_VALUE);
            }
        }
        found.addAll(cycles.values());
        Deduction[] steps = found.toArray(new Deduction[0]);
        Arrays.sort(steps);
        return steps;
    }

    private boolean isLinkedToDoomed(int candidate) {
        for (int link = graph.firstLink[candidate]; link < graph.endLink[candidate]; link++) {
            if (doomed.has(graph.linkTo[link])) {
                return true;
            }
        }
        return false;
    }

    /** Keeps the better of the mixed and the one-digit chain from a node to its opposite; returns whether there is one. */
    private boolean chainFrom(Grid grid, int start) {
        int end = walkToOpposite(start, ANY_ARC);
        if (end == LinkWalk.NONE) {
            return false;
        }
        long mixedRank = chainRank(ChainKind.MIXED_CHAIN, MIXED_VALUE, start, end);
        path.clear();
        walk.addLinks(end, path);
        end = walkToOpposite(start, LinkGraph.ONE_DIGIT);
        long oneDigitRank = end == LinkWalk.NONE
                ? Long.MAX_VALUE
                : chainRank(ChainKind.ONE_DIGIT_CHAIN, ONE_DIGIT_CHAIN_VALUE, start, end);
        if (oneDigitRank < mixedRank) {
            path.clear();
            walk.addLinks(end, path);
        }
        long rank = Math.min(mixedRank, oneDigitRank);
        if (isWanted(rank)) {
            ChainKind kind = rank == mixedRank ? ChainKind.MIXED_CHAIN : ChainKind.ONE_DIGIT_CHAIN;
            int target = Node.opposite(start);
            truths.clear();
            found.add(deduction(kind, rank, start, target, Deduction.removalsOf(grid, target)));
        }
        return true;
    }

    private int walkToOpposite(int start, int marks) {
        int candidate = Node.candidate(start);
        int end = Node.isOn(start) ? walk.untilOff(candidate, marks) : walk.untilOn(candidate, marks);
        meter.spend(walk.size());
        return end;
    }

    private long chainRank(ChainKind kind, int baseValue, int start, int end) {
        return rank(kind, baseValue, walk.depth(end), Node.candidate(start), Node.isOn(start) ? FROM_ON : FROM_OFF);
    }

    private static long rank(ChainKind kind, int baseValue, int onNodes, int start, int nth) {
        int complexity = 2 * onNodes;
        return kind.rank(baseValue + ChainKind.lengthValue(complexity), complexity, start << START_SHIFT | nth);
    }

    private boolean isWanted(long rank) {
        return wantsAll || rank < bestRank;
    }

    private void cyclesFrom(int start, ChainKind kind, int marks, int baseValue) {
        int mostArcs = wantsAll ? Integer.MAX_VALUE : 1;
        while (!wantsAll && rank(kind, baseValue, mostArcs + 1, start, 0) < bestRank) {
            mostArcs++;
        }
        returns.clear();
        walk.listReturns(start, marks, mostArcs, returns);
        meter.spend(walk.size() + 8 * returns.size());
        for (int index = 0; index < returns.size(); index += 2) {
            int entry = returns.get(index);
            long rank = rank(kind, baseValue, walk.depth(entry), start, Math.min(index, FROM_ON - 1));
            if (isWanted(rank)) {
                keepCycle(kind, rank, start, entry, returns.get(index + 1));
            }
        }
    }

    private void keepCycle(ChainKind kind, long rank, int start, int entry, int closingArc) {
        path.clear();
        walk.addLinks(entry, path);
        path.add(graph.arcLink[closingArc]);
        listCycleRemovals();
        if (removals.size() == 0) {
            return;
        }
        Deduction.sortForQueue(shape, removals);
        long removed = 0;
        for (int index = 0; index < removals.size(); index++) {
            removed += Node.hash(removals.get(index));
        }
        Deduction rival = cycles.get(removed);
        if (rival == null || rank < rival.rank) {
            truths.clear();
            walk.addWeakTruths(entry, truths);
            if (graph.arcWeakTruth[closingArc] != LinkGraph.LEAP) {
                truths.add(graph.arcWeakTruth[closingArc]);
            }
            cycles.put(removed, deduction(kind, rank, Node.on(start), Deduction.NO_NODE, removals.toArray()));
        }
    }

    private void listCycleRemovals() {
        removals.clear();
        seen.clear();
        for (int index = 0; index < path.size(); index++) {
            addDoomedPeers(graph.linkTo[path.get(index)]);
        }
        if (seen.size() == 0) {
            return;
        }
        seenFromOn.clear();
        for (int index = 0; index < seen.size(); index++) {
            seenFromOn.add(seen.get(index));
        }
        seen.clear();
        cycleCells.clear();
        for (int index = 0; index < path.size(); index++) {
            int link = path.get(index);
            addDoomedPeers(graph.linkFrom[link]);
            cycleCells.add(shape.cell(graph.linkFrom[link]));
            cycleCells.add(shape.cell(graph.linkTo[link]));
        }
        for (int index = 0; index < seen.size(); index++) {
            int candidate = seen.get(index);
            if (seenFromOn.has(candidate) && !cycleCells.has(shape.cell(candidate))) {
                removals.add(candidate);
            }
        }
    }

    private void addDoomedPeers(int candidate) {
        for (int at = shape.firstSlot[candidate] + 1; at < shape.firstSlot[candidate + 1]; at++) {
            int truth = Shape.truthOf(shape.slots[at]);
            for (int rest = doomed.masks[truth]; rest != 0; rest &= rest - 1) {
                seen.add(shape.firstMember(truth, rest));
            }
        }
        for (int peer : shape.leaps[shape.cell(candidate)]) {
            int other = shape.candidate(peer, shape.digit(candidate));
            if (doomed.has(other)) {
                seen.add(other);
            }
        }
    }

    /** Makes a step of the links in {@link #path}, whose truths join those already in {@link #truths}. */
    private Deduction deduction(ChainKind kind, long rank, int start, int target, int[] removed) {
        bestRank = Math.min(bestRank, rank);
        long identity = Node.hash(~(long) (target == Deduction.NO_NODE ? start : target));
        for (int index = 0; index < path.size(); index++) {
            int link = path.get(index);
            truths.add(graph.linkTruth[link]);
            identity += Node.hash(Node.off(graph.linkFrom[link])) + Node.hash(Node.on(graph.linkTo[link]));
        }
        Deduction step = new Deduction(kind, rank, start, target, removed, truths.toArray(), identity);
        if (proving) {
            step.evidence = new LinearProof(shape, graph, path.toArray()).of(step);
        }
        return step;
    }
}
