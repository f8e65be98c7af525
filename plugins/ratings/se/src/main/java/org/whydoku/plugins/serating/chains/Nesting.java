package org.whydoku.plugins.serating.chains;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.plugins.serating.grid.Grid;
import org.whydoku.plugins.serating.grid.IntList;
import org.whydoku.plugins.serating.grid.Shape;
import org.whydoku.plugins.serating.patterns.Cover;

/** Gets a stalled branch going again: by the first pattern, or else the first inner stage, that yields anything. */
final class Nesting {
    private final Shape shape;
    private final List<InnerSteps> innerStages;
    private final boolean proving;
    private final PatternWatch patterns;
    private final IntList candidates = new IntList();
    private final IntList parents = new IntList();
    private int watched;

    Nesting(Shape shape, List<InnerSteps> innerStages, boolean proving) {
        this.shape = shape;
        this.innerStages = innerStages;
        this.proving = proving;
        patterns = new PatternWatch(shape);
    }

    void startBranch(int firstEntry) {
        watched = firstEntry;
        patterns.forget();
    }

    /** Adds off nodes to a branch that started from this grid, and returns whether there were any. */
    boolean extend(Grid start, Branch branch) {
        Implications implications = branch.implications;
        int stall = implications.size;
        for (; watched < stall; watched++) {
            if (!Node.isOn(implications.nodes[watched])) {
                patterns.noteRemoval(Node.candidate(implications.nodes[watched]));
            }
        }
        for (int rule = 0; rule < PatternWatch.RULES; rule++) {
            IntList instances = patterns.find(branch.working, rule);
            for (int index = 0; index < instances.size(); index++) {
                usePattern(start, branch, patterns.cover(branch.working, rule, instances.get(index)), stall);
            }
            if (implications.size > stall) {
                return true;
            }
        }
        patterns.forget();
        for (int stage = 0; stage < innerStages.size() && implications.size == stall; stage++) {
            for (Deduction step : innerStages.get(stage).of(branch.working)) {
                useChain(start, branch, step, stall);
            }
        }
        return implications.size > stall;
    }

    private void usePattern(Grid start, Branch branch, Cover pattern, int stall) {
        candidates.clear();
        pattern.addObstacles(start, candidates);
        if (candidates.size() == 0) {
            return;
        }
        parents.clear();
        for (int index = 0; index < candidates.size(); index++) {
            parents.add(branch.entry(Node.off(candidates.get(index))));
        }
        candidates.clear();
        pattern.addRemovals(branch.working, candidates);
        Deduction.sortForQueue(shape, candidates);
        int lemma = proving ? branch.implications.addLemma(proved(pattern, stall)) : Implications.NONE;
        for (int index = 0; index < candidates.size(); index++) {
            branch.turnOff(candidates.get(index), parents, lemma);
        }
    }

    private Lemma proved(Cover pattern, int stall) {
        int[] removals = candidates.toArray();
        Proof proof = pattern.proof(shape);
        List<Claim> claims = new ArrayList<>();
        for (int removal : removals) {
            claims.add(Claim.fails(shape.toApiCandidate(removal), proof));
        }
        return new Lemma(stall, removals, null, new Evidence(claims, new int[0], -1));
    }

    private void useChain(Grid start, Branch branch, Deduction step, int stall) {
        boolean removesMore = false;
        for (int removal : step.removals) {
            removesMore |= !branch.has(Node.off(removal));
        }
        if (!removesMore) {
            return;
        }
        parents.clear();
        for (int truth : step.truths) {
            for (int gone = start.masks[truth] & ~branch.working.masks[truth]; gone != 0; gone &= gone - 1) {
                parents.add(branch.entry(Node.off(shape.firstMember(truth, gone))));
            }
        }
        if (parents.size() > 0) {
            int lemma = branch.implications.addLemma(new Lemma(stall, step.removals, step, step.evidence));
            for (int removal : step.removals) {
                branch.turnOff(removal, parents, lemma);
            }
        }
    }
}
