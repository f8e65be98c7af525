package org.whydoku.engine.find;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.strategy.Board;
import org.whydoku.engine.trace.Source;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.TrialAndError;

/** A step while it is being described. Its lists are reused, so that only a step that is kept allocates. */
final class Draft {
    final IntArrayList placements = new IntArrayList();
    final IntArrayList eliminations = new IntArrayList();
    final IntArrayList truths = new IntArrayList();
    final IntArrayList links = new IntArrayList();
    final IntArrayList deadlyCells = new IntArrayList();
    final List<Claim> claims = new ArrayList<>();
    final Marks marks = new Marks();
    String variant = "";
    int statedComplexity = -1;

    void clear(boolean withMarks) {
        empty(placements);
        empty(eliminations);
        empty(truths);
        empty(links);
        empty(deadlyCells);
        if (!claims.isEmpty()) {
            claims.clear();
        }
        marks.clear(withMarks);
        variant = "";
        statedComplexity = -1;
    }

    /** Keeps the list sorted and free of repeats, so that equal conclusions compare equal. */
    static void conclude(IntArrayList conclusions, int candidate) {
        if (conclusions.isEmpty() || conclusions.getLast() < candidate) {
            conclusions.add(candidate);
            return;
        }
        int place = conclusions.binarySearch(candidate);
        if (place < 0) {
            conclusions.addAtIndex(-place - 1, candidate);
        }
    }

    boolean isEmpty() {
        return placements.isEmpty() && eliminations.isEmpty();
    }

    int complexity() {
        if (statedComplexity >= 0) {
            return statedComplexity;
        }
        return claims.isEmpty() ? truths.size() + deadlyCells.size() : truthCount(claims);
    }

    /** Returns how many sets its largest proof by cases cites. */
    int setsTried() {
        if (claims.isEmpty()) {
            return deadlyCells.isEmpty() && links.isEmpty() ? truths.size() : 0;
        }
        return TrialAndError.mostSets(claims);
    }

    /** Returns how much the step achieves; a placement outweighs any number of eliminations. */
    int gain() {
        return 1000 * placements.size() + eliminations.size();
    }

    /** Returns a value that is equal for equal conclusions. */
    IntList conclusions() {
        IntArrayList all = IntArrayList.newList(placements);
        all.add(-1);
        all.addAll(eliminations);
        return all;
    }

    Step toStep(Source source, Board board) {
        return new Step(
                source,
                IntArrayList.newList(placements),
                IntArrayList.newList(eliminations),
                claims.isEmpty() ? citedClaims() : List.copyOf(claims),
                marks.toRoles(board),
                variant,
                null,
                "");
    }

    /** Clearing wipes the array, which costs even when there is nothing in it. */
    private static void empty(IntArrayList list) {
        if (list.notEmpty()) {
            list.clear();
        }
    }

    private List<Claim> citedClaims() {
        Proof proof;
        if (deadlyCells.notEmpty()) {
            proof = Proof.swap(deadlyCells.toArray(), truths.toArray());
        } else if (links.notEmpty() || truths.size() == 1) {
            proof = Proof.cover(truths.toArray(), links.toArray());
        } else {
            proof = Proof.cases(truths.toArray());
        }
        List<Claim> cited = new ArrayList<>();
        if (eliminations.notEmpty()) {
            cited.add(Claim.fails(eliminations.toArray(), proof));
        }
        for (int index = 0; index < placements.size(); index++) {
            cited.add(Claim.holds(placements.get(index), proof));
        }
        return cited;
    }

    private static int truthCount(List<Claim> claims) {
        int count = 0;
        for (Claim claim : claims) {
            Proof proof = claim.proof();
            count += proof.truths().length + proof.cells().length + truthCount(proof.claims());
        }
        return count;
    }
}
