package org.whydoku.plugins.serating.chains;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.whydoku.plugins.serating.grid.Grid;
import org.whydoku.plugins.serating.grid.IntList;
import org.whydoku.plugins.serating.grid.Meter;
import org.whydoku.plugins.serating.grid.Shape;

/**
 * The stages that compare branches: Nishio, cell and region chains, and dynamic chains of every level. A step's
 * <em>ends</em> are the entries that it concludes from, one in each branch or the two of a contradiction.
 */
final class BranchSearch implements ChainSearch {
    private final Shape shape;
    private final Meter meter;
    private final BranchRules rules;
    private final boolean proving;
    private final Forest forest;
    private final Implications implications;
    private final Leaders leaders;
    private final IntList starts = new IntList();
    private final IntList ends = new IntList();
    private final IntList truths = new IntList();
    private final Set<Long> countedLemmas = new HashSet<>();
    private final int[] sharedIndex;
    private final IntList sharedEntries = new IntList();
    private final LinkGraph graph;
    private final Closure closure;
    private final FruitlessDigits fruitless;
    private boolean screened;
    private int order;

    BranchSearch(Shape shape, Meter meter, BranchRules rules, boolean proving) {
        this.shape = shape;
        this.meter = meter;
        this.rules = rules;
        this.proving = proving;
        forest = new Forest(shape, meter, rules);
        implications = forest.implications;
        leaders = new Leaders(shape);
        graph = new LinkGraph(shape);
        closure = new Closure(shape, graph);
        fruitless = new FruitlessDigits(shape);
        sharedIndex = new int[2 * shape.candidateCount];
    }

    @Override
    public Deduction retrace(Grid grid, Deduction step) {
        forest.clear();
        return deduction(grid, step.kind, step.rank, step.source, step.target);
    }

    /** The order of finding counts only among steps of one kind, so the kinds can be searched in any order. */
    @Override
    public Deduction[] search(Grid grid, boolean everyStep) {
        forest.clear();
        leaders.start(everyStep);
        order = 0;
        screened = !rules.dynamic() && !grid.hasPendingSingle();
        if (screened) {
            graph.build(grid);
            meter.spend(graph.arcCount + closure.build(grid));
        }
        // Under a work limit, a memory would let one puzzle's result depend on the puzzles before it.
        if (rules.oneDigit() && !meter.isLimited() && !grid.hasPendingSingle()) {
            tryContradictions(grid, fruitless.changed(grid));
            if (leaders.count() == 0) {
                fruitless.remember(grid);
            }
        } else if (rules.dynamic()) {
            tryContradictions(grid, -1);
        }
        for (int cell = 0; !rules.oneDigit() && cell < shape.cellCount; cell++) {
            if (grid.count(cell) >= (rules.dynamic() ? 2 : 3)) {
                for (int rest = grid.masks[cell]; rest != 0; rest &= rest - 1) {
                    tryAgreements(grid, shape.firstMember(cell, rest));
                }
                tryAgreement(grid, ChainKind.CELL, cell);
            }
        }
        Deduction[] steps = new Deduction[leaders.count()];
        for (int index = 0; index < steps.length; index++) {
            steps[index] = deduction(
                    grid, leaders.kind(index), leaders.rank(index), leaders.source(index), leaders.target(index));
        }
        Arrays.sort(steps);
        return steps;
    }

    private void tryContradictions(Grid grid, int digits) {
        for (int cell = 0; cell < shape.cellCount; cell++) {
            for (int rest = grid.count(cell) < 2 ? 0 : grid.masks[cell] & digits; rest != 0; rest &= rest - 1) {
                int candidate = shape.firstMember(cell, rest);
                if (grid.mayBeRemoved(candidate)) {
                    tryContradiction(grid, Node.on(candidate));
                }
                if (grid.mayBePlaced(candidate)) {
                    tryContradiction(grid, Node.off(candidate));
                }
            }
        }
    }

    private void tryContradiction(Grid grid, int start) {
        forest.grow(grid, start);
        if (forest.clash(start) != Branch.NO_CLASH) {
            ends.clear();
            ends.add(forest.clash(start));
            ends.add(forest.end(start));
            offer(rules.oneDigit() ? ChainKind.NISHIO : ChainKind.CONTRADICTION, start, Node.opposite(start));
        }
    }

    private void tryAgreements(Grid grid, int candidate) {
        if (rules.dynamic() && grid.count(shape.cell(candidate)) >= 3) {
            tryAgreement(grid, ChainKind.DOUBLE, Node.on(candidate));
        }
        for (int at = shape.firstSlot[candidate] + 1; at < shape.firstSlot[candidate + 1]; at++) {
            int truth = Shape.truthOf(shape.slots[at]);
            if (grid.count(truth) >= 2 && shape.firstMember(truth, grid.masks[truth]) == candidate) {
                tryAgreement(grid, ChainKind.REGION, truth);
            }
        }
    }

    private void tryAgreement(Grid grid, ChainKind kind, int source) {
        listStarts(grid, kind, source);
        if ((screened && !closure.agree(starts)) || !forest.intersect(grid, starts)) {
            return;
        }
        int sharedCount = listSharedEntries();
        for (int pass = 0; pass < 2; pass++) {
            for (int index = 0; index < sharedCount; index++) {
                int node = implications.nodes[sharedEntries.get(index)];
                if (Node.isOn(node) == (pass == 0)) {
                    ends.clear();
                    for (int at = index; at < sharedEntries.size(); at += sharedCount) {
                        ends.add(sharedEntries.get(at));
                    }
                    offer(kind, source, node);
                }
            }
        }
    }

    /** Fills a table with a row for each branch and a column for each shared node, and returns its width. */
    private int listSharedEntries() {
        sharedEntries.clear();
        int[] nodes = implications.nodes;
        for (int entry = forest.first(starts.get(0)); entry < forest.end(starts.get(0)); entry++) {
            if (forest.isShared(nodes[entry])) {
                sharedIndex[nodes[entry]] = sharedEntries.size();
                sharedEntries.add(entry);
            }
        }
        int width = sharedEntries.size();
        for (int row = 1; row < starts.size(); row++) {
            for (int column = 0; column < width; column++) {
                sharedEntries.add(Implications.NONE);
            }
            for (int entry = forest.first(starts.get(row)), missing = width; missing > 0; entry++) {
                if (forest.isShared(nodes[entry])) {
                    sharedEntries.set(row * width + sharedIndex[nodes[entry]], entry);
                    missing--;
                }
            }
        }
        return width;
    }

    private void listStarts(Grid grid, ChainKind kind, int source) {
        starts.clear();
        if (kind == ChainKind.CELL || kind == ChainKind.REGION) {
            for (int rest = grid.masks[source]; rest != 0; rest &= rest - 1) {
                starts.add(Node.on(shape.firstMember(source, rest)));
            }
        } else {
            starts.add(source);
            if (kind == ChainKind.DOUBLE) {
                starts.add(Node.opposite(source));
            }
        }
    }

    /** Ranks the step with these {@link #ends}, counting no further than it takes to see that it loses. */
    private void offer(ChainKind kind, int source, int target) {
        int limit = leaders.complexityToBeat(target);
        int complexity = 0;
        for (int index = 0; index < ends.size(); index++) {
            complexity += implications.leastCost(ends.get(index));
        }
        for (int index = 0; index < ends.size() && complexity <= limit; index++) {
            complexity -= implications.leastCost(ends.get(index));
            complexity += implications.cost(ends.get(index));
        }
        if (complexity <= limit && implications.hasLemmas()) {
            complexity += nestedComplexity(limit - complexity);
        }
        if (complexity <= limit) {
            int value = rules.value() + ChainKind.lengthValue(complexity);
            leaders.offer(kind, kind.rank(value, complexity, order++), source, target);
            // Every step has a second end, which costs at least one node.
            forest.limitCost(leaders.highestUsefulComplexity() - 1);
        }
    }

    private int nestedComplexity(int limit) {
        countedLemmas.clear();
        int complexity = 0;
        for (int index = 0; index < ends.size() && complexity <= limit; index++) {
            IntList ancestors = implications.ancestors(ends.get(index));
            for (int each = 0; each < ancestors.size() && complexity <= limit; each++) {
                Lemma lemma = implications.lemma(ancestors.get(each));
                if (lemma != null && lemma.chain != null && countedLemmas.add(lemma.chain.identity)) {
                    complexity += lemma.chain.complexity();
                }
            }
        }
        return complexity;
    }

    private Deduction deduction(Grid grid, ChainKind kind, long rank, int source, int target) {
        listStarts(grid, kind, source);
        ends.clear();
        for (int index = 0; index < starts.size(); index++) {
            forest.grow(grid, starts.get(index));
            ends.add(starts.size() == 1 ? forest.clash(source) : forest.entry(starts.get(index), target));
        }
        if (starts.size() == 1) {
            ends.add(forest.end(source));
        }
        truths.clear();
        if (kind == ChainKind.CELL || kind == ChainKind.REGION) {
            truths.add(source);
        }
        long identity = 0;
        for (int index = 0; index < ends.size(); index++) {
            identity = Node.hash(identity + implications.nodes[ends.get(index)]) + listTruths(ends.get(index));
        }
        int[] removals = Deduction.removalsOf(grid, target);
        Deduction step = new Deduction(kind, rank, source, target, removals, truths.toArray(), identity);
        if (proving) {
            step.evidence = new BranchProof(shape, forest, step).of(starts.toArray(), ends.toArray());
        }
        return step;
    }

    /** Adds the truths that forced the ancestors of an entry, and returns a hash of those ancestors. */
    private long listTruths(int end) {
        long hash = 0;
        IntList ancestors = implications.ancestors(end);
        for (int index = 0; index < ancestors.size(); index++) {
            int entry = ancestors.get(index);
            hash += Node.hash(implications.nodes[entry]);
            if (Node.isOn(implications.nodes[entry]) && implications.truth(entry) != Implications.NONE) {
                truths.add(implications.truth(entry));
            }
        }
        return hash;
    }
}
